//! The server: the page, and a route for each job.
//!
//! `guard` decides who may ask, `work` how much and for how long, and `assets` holds the page.

mod assets;
mod guard;
mod refusal;
mod work;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use axum::routing::any;
use axum::{Router, middleware};

use guard::Hosts;
use work::Workers;

/// Searches recurse once for each cell, and a multi-grid has thousands.
const STACK_BYTES: usize = 32 << 20;

/// Answers without end, also under these host `names`. No request searches for longer than `longest`.
pub(crate) fn run(listener: TcpListener, names: &[String], longest: Duration) -> io::Result<()> {
    let hosts = Hosts::new(listener.local_addr()?.ip(), names);
    let router = Router::new()
        .route("/api/v1/{route}", any(work::answer))
        .fallback(assets::answer)
        .with_state(Arc::new(Workers::new(longest)))
        .layer(middleware::from_fn_with_state(
            Arc::new(hosts),
            guard::check,
        ));
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .thread_stack_size(STACK_BYTES)
        .build()?
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}
