//! Who may ask, and what a browser may do with the answers.
//!
//! Any site that the user visits can send requests to a local port. Its `Origin` gives it away, or,
//! if it has pointed its own name at this machine, its `Host`.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header, uri::Authority};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-cache"),
];

/// The names under which the server answers.
pub(super) struct Hosts {
    /// Beyond loopback it has addresses that it does not know. No other site can take one as its name.
    any_address: bool,
    names: Vec<String>,
}

impl Hosts {
    pub(super) fn new(listen: IpAddr, names: &[String]) -> Self {
        Self {
            any_address: !listen.is_loopback(),
            names: [names, &["localhost".into()]].concat(),
        }
    }

    fn knows(&self, host: &str) -> bool {
        let Some(authority) = host
            .parse::<Authority>()
            .ok()
            .filter(|_| !host.contains('@'))
        else {
            return false;
        };
        let name = authority.host();
        match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) if self.any_address || address.is_loopback() => true,
            _ => (self.names.iter()).any(|known| known.eq_ignore_ascii_case(name)),
        }
    }

    fn admit(&self, headers: &HeaderMap) -> Result<(), String> {
        let all = |name| {
            let values = headers.get_all(name).into_iter();
            values.map(|value| String::from_utf8_lossy(value.as_bytes()))
        };
        let hosts: Vec<_> = all(header::HOST).collect();
        let [host] = &hosts[..] else {
            return Err("a request needs exactly one Host header".into());
        };
        if !self.knows(host) {
            return Err(format!(
                "this server does not answer as {host:?}; --allow-host adds a name"
            ));
        }
        let is_own = |origin: &str| matches!(origin.split_once("://"), Some(("http" | "https", rest)) if rest.eq_ignore_ascii_case(host));
        match all(header::ORIGIN).find(|origin| !is_own(origin)) {
            Some(origin) => Err(format!("pages from {origin:?} may not use this server")),
            None => Ok(()),
        }
    }
}

pub(super) async fn check(
    State(hosts): State<Arc<Hosts>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match hosts.admit(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(reason) => Refusal::new(StatusCode::FORBIDDEN, reason).into_response(),
    };
    for (name, value) in HEADERS {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}
