//! How work is run: without the GIL, open to Ctrl-C, and with errors and panics as exceptions.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use ninefold::{Budget, Error};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    ninefold,
    InternalError,
    PyRuntimeError,
    "A bug in ninefold. The interpreter is unharmed."
);

/// Lets the thread that waits for some workers end their searches.
#[pyclass(frozen, module = "ninefold._native")]
#[derive(Default)]
pub struct Stop(Arc<AtomicBool>);

#[pymethods]
impl Stop {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn set(&self) {
        self.0.store(true, Relaxed);
    }
}

/// Runs Python's signal handlers now and then, from within a search.
struct Signals {
    caller: ThreadId,
    last_look: Mutex<Instant>,
    raised: Mutex<Option<PyErr>>,
}

impl Signals {
    /// Each look may wait 5 ms for the GIL.
    const INTERVAL: Duration = Duration::from_millis(100);

    fn new() -> Self {
        Self {
            caller: thread::current().id(),
            last_look: Mutex::new(Instant::now()),
            raised: Mutex::new(None),
        }
    }

    fn have_raised(&self) -> bool {
        let is_due = lock(&self.last_look).elapsed() > Self::INTERVAL;
        if is_due && thread::current().id() == self.caller {
            if let Some(Err(raised)) = Python::try_attach(|py| py.check_signals()) {
                lock(&self.raised).get_or_insert(raised);
            }
            *lock(&self.last_look) = Instant::now();
        }
        lock(&self.raised).is_some()
    }
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn bad_input(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// pyo3's own exception for a panic would pass through `except Exception`.
pub fn guarded<T>(work: impl FnOnce() -> T) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| panic.downcast_ref::<&str>().copied());
        InternalError::new_err(text.unwrap_or("a panic").to_owned())
    })
}

/// Runs `work` without the GIL. Its budget is spent by `stop` or, without one, by Ctrl-C.
pub fn detached<T: Send>(
    py: Python<'_>,
    stop: Option<&Stop>,
    work: impl FnOnce(Budget) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let signals = Arc::new(Signals::new());
    let budget = match (stop.map(|stop| stop.0.clone()), signals.clone()) {
        (Some(flag), _) => Budget::unlimited().stop_when(move || flag.load(Relaxed)),
        (None, signals) => Budget::unlimited().stop_when(move || signals.have_raised()),
    };
    let result = py.detach(|| guarded(|| work(budget)));
    let raised = lock(&signals.raised).take();
    match raised {
        Some(raised) => Err(raised),
        None => result?.map_err(bad_input),
    }
}
