//! `ninefold serve`: the page, and the JSON routes that it calls.
//!
//! `routes` turns a request into a report and knows nothing of HTTP. `guard` decides who may ask,
//! `work` how much and for how long, and `assets` holds the page.

mod assets;
mod drawing;
mod guard;
mod printing;
mod refusal;
mod request;
mod routes;
mod work;

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::routing::any;
use axum::{Router, middleware};
use tokio::net::TcpListener;

use super::exit::{Ended, Exit, warn};
use crate::base::Error;
use guard::Hosts;
use work::Workers;

/// Searches recurse once for each cell, and a multi-grid has thousands.
const STACK_BYTES: usize = 32 << 20;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The port, or 0 for any free one. A browser keeps its games apart for each port
    #[arg(long, default_value_t = 9981)]
    port: u16,
    /// Do not open the page in a browser
    #[arg(long)]
    no_open: bool,
    /// The address to listen on. Anyone who can reach it can use the server
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    listen: IpAddr,
    /// Also answer under this host name
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// The longest that one request may search
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..))]
    timeout: u64,
}

pub(super) fn run(args: &Args) -> Ended {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .thread_stack_size(STACK_BYTES)
        .build()
        .map_err(|error| Error::new(format!("cannot start the server: {error}")))?;
    runtime.block_on(serve(args))
}

async fn serve(args: &Args) -> Ended {
    let wanted = SocketAddr::new(args.listen, args.port);
    let listener = TcpListener::bind(wanted).await.map_err(|error| {
        Error::new(match error.kind() {
            io::ErrorKind::AddrInUse => format!(
                "port {} is in use, perhaps by another `ninefold serve`; \
                 choose one with --port, or any free one with --port 0",
                args.port
            ),
            _ => format!("cannot listen on {wanted}: {error}"),
        })
    })?;
    let mut address = listener.local_addr()?;
    if !address.ip().is_loopback() {
        warn(format!(
            "anyone who can reach {address} can use this server"
        ));
    }
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => std::net::Ipv6Addr::LOCALHOST.into(),
        });
    }
    let url = format!("http://{address}/");
    writeln!(io::stdout(), "{url}")?;
    if !args.no_open
        && let Err(error) = open::that_detached(&url)
    {
        warn(format!(
            "open {url} in a browser; starting one failed: {error}"
        ));
    }

    let hosts = Hosts::new(args.listen, &args.allow_host);
    let workers = Workers::new(Duration::from_secs(args.timeout));
    let router = Router::new()
        .route("/api/v1/{route}", any(work::answer))
        .fallback(assets::answer)
        .with_state(Arc::new(workers))
        .layer(middleware::from_fn_with_state(
            Arc::new(hosts),
            guard::check,
        ));
    axum::serve(listener, router).await?;
    Ok(Exit::Done)
}
