//! How much work the server takes on, and when it drops some.
//!
//! Each route has a few slots of its own, so endless counts keep nothing but other counts waiting.
//! A search holds its slot until it has really stopped, and stops once nobody waits for its answer.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request as HttpRequest, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::{JoinError, JoinHandle};
use tokio::time::timeout;

use super::refusal::Refusal;
use crate::api::{Envelope, dispatch, job_names};
use crate::base::{Budget, Error};

const BODY_BYTES: usize = 1 << 20;
/// Requests that are being read, are waiting or are at work.
const REQUESTS: usize = 384;
/// Fewer, so that a flood on one route leaves places for the others.
const REQUESTS_PER_ROUTE: usize = 256;
const SLOTS_PER_ROUTE: usize = 6;
/// How long a body may take to arrive, and a request may wait for a slot.
const PATIENCE: Duration = Duration::from_secs(10);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
const JSON_LINES: &str = "application/x-ndjson";

/// A report as JSON.
type Answered = Result<String, Error>;

pub(super) struct Workers {
    longest: Duration,
    requests: Arc<Semaphore>,
    queues: Vec<Queue>,
}

struct Queue {
    job: &'static str,
    places: Arc<Semaphore>,
    slots: Arc<Semaphore>,
}

/// What a search and its request tell each other.
#[derive(Default)]
struct Signals {
    is_abandoned: AtomicBool,
    /// The bits of the fraction that is done.
    progress: AtomicU64,
}

/// A search under way. The server drops it when the client goes, which stops the search.
struct Running {
    task: JoinHandle<Answered>,
    signals: Arc<Signals>,
    _places: [OwnedSemaphorePermit; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.signals.is_abandoned.store(true, Relaxed);
    }
}

fn busy(reason: String) -> Refusal {
    let error = format!("the server is busy: {reason}; try again shortly");
    Refusal::new(StatusCode::SERVICE_UNAVAILABLE, error)
}

async fn receive(body: Body) -> Result<Bytes, Refusal> {
    let late = format!("the body did not arrive within {} s", PATIENCE.as_secs());
    let large = format!("the body is broken off, or larger than {BODY_BYTES} bytes");
    timeout(PATIENCE, to_bytes(body, BODY_BYTES))
        .await
        .map_err(|_| Refusal::new(StatusCode::REQUEST_TIMEOUT, late))?
        .map_err(|_| Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, large))
}

/// The job says what is wrong with a request that has none to read.
fn time_limit(request: &str) -> Option<Duration> {
    #[derive(Deserialize)]
    struct Limited {
        timeout: f64,
    }
    let Limited { timeout } = serde_json::from_str(request).ok()?;
    Duration::try_from_secs_f64(timeout).ok()
}

impl Workers {
    pub(super) fn new(longest: Duration) -> Self {
        let room = |count| Arc::new(Semaphore::new(count));
        let queue = |job| Queue {
            job,
            places: room(REQUESTS_PER_ROUTE),
            slots: room(SLOTS_PER_ROUTE),
        };
        Self {
            longest,
            requests: room(REQUESTS),
            queues: job_names().map(queue).collect(),
        }
    }

    async fn start(&self, queue: &Queue, body: Body) -> Result<Running, Refusal> {
        let job = queue.job;
        let enter = |room: &Arc<Semaphore>| {
            room.clone()
                .try_acquire_owned()
                .map_err(|_| busy("too many requests are under way".into()))
        };
        let places = [enter(&queue.places)?, enter(&self.requests)?];
        let body = receive(body).await?;
        let Ok(Ok(slot)) = timeout(PATIENCE, queue.slots.clone().acquire_owned()).await else {
            return Err(busy(format!(
                "{SLOTS_PER_ROUTE} other {job} requests are at work"
            )));
        };
        let signals = Arc::new(Signals::default());
        let (shared, longest) = (signals.clone(), self.longest);
        let task = tokio::task::spawn_blocking(move || {
            let _slot = slot;
            let request = str::from_utf8(&body)
                .map_err(|error| Error::new(format!("the body is not UTF-8: {error}")))?;
            let watched = shared.clone();
            let budget = Budget::unlimited()
                .timeout(time_limit(request).map_or(longest, |asked| asked.min(longest)))
                .stop_when(move || watched.is_abandoned.load(Relaxed));
            let progress = |done: f64| shared.progress.store(done.to_bits(), Relaxed);
            dispatch(job, request, &budget, &progress)
        });
        Ok(Running {
            task,
            signals,
            _places: places,
        })
    }
}

fn settle(ended: Result<Answered, JoinError>) -> Result<String, Refusal> {
    let fault = "ninefold failed on this request, which is a bug";
    Ok(ended.map_err(|_| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, fault))??)
}

/// The next line of a stream: progress, or at last the answer.
async fn next_line(
    running: Option<Running>,
) -> Option<(Result<String, Infallible>, Option<Running>)> {
    let mut running = running?;
    let (line, rest) = match timeout(PROGRESS_INTERVAL, &mut running.task)
        .await
        .map(settle)
    {
        Ok(Ok(json)) => (json, None),
        Ok(Err(refusal)) => (refusal.to_json(), None),
        Err(_) => {
            let done = f64::from_bits(running.signals.progress.load(Relaxed));
            (
                Envelope::new(json!({ "progress": done })).to_json(),
                Some(running),
            )
        }
    };
    Some((Ok(line + "\n"), rest))
}

pub(super) async fn answer(
    State(workers): State<Arc<Workers>>,
    request: HttpRequest,
) -> Result<Response, Refusal> {
    let name = request.uri().path().rsplit('/').next().unwrap_or_default();
    let Some(queue) = workers.queues.iter().find(|queue| queue.job == name) else {
        let all = job_names().join(", ");
        let error = format!("there is no route {name:?}; the routes are {all}");
        return Err(Refusal::new(StatusCode::NOT_FOUND, error));
    };
    if request.method() != Method::POST {
        let refusal = Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "every route takes POST");
        return Ok(([(header::ALLOW, "POST")], refusal).into_response());
    }
    let wants_progress = (request.headers().get(header::ACCEPT)).is_some_and(|to| to == JSON_LINES);
    let mut running = workers.start(queue, request.into_body()).await?;
    let (media_type, body) = if wants_progress {
        let lines = futures_util::stream::unfold(Some(running), next_line);
        (JSON_LINES, Body::from_stream(lines))
    } else {
        let json = settle((&mut running.task).await)?;
        ("application/json", (json + "\n").into())
    };
    Ok(([(header::CONTENT_TYPE, media_type)], body).into_response())
}
