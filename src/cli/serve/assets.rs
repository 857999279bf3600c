//! The page, embedded in the binary. A request's path only ever picks a row of this table.

use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;

macro_rules! embed {
    ($($name:literal)*) => {
        &[$(($name, include_bytes!(concat!("../../../web/page/", $name)))),*]
    };
}

const FILES: &[(&str, &[u8])] = embed!["index.html"];

pub(super) async fn answer(method: Method, uri: Uri) -> Result<Response, Refusal> {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let Some((_, bytes)) = FILES.iter().find(|(known, _)| *known == name) else {
        let error = "there is no such page; the routes are under /api/v1/";
        return Err(Refusal::new(StatusCode::NOT_FOUND, error));
    };
    if method != Method::GET && method != Method::HEAD {
        let refusal = Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "the page takes GET");
        return Ok(([(header::ALLOW, "GET, HEAD")], refusal).into_response());
    }
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, media_type)], *bytes).into_response())
}
