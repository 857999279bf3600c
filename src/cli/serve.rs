//! `ninefold serve`.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::time::Duration;

use super::exit::{Ended, Exit, warn};
use crate::base::Error;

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
    let wanted = SocketAddr::new(args.listen, args.port);
    let listener = TcpListener::bind(wanted).map_err(|error| {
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
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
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
    let longest = Duration::from_secs(args.timeout);
    crate::serve::run(listener, &args.allow_host, longest)
        .map_err(|error| Error::new(format!("the server failed: {error}")))?;
    Ok(Exit::Done)
}
