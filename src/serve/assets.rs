//! The page, embedded in the binary. A request's path only ever picks one of its files.

use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, File, include_dir};

use super::refusal::Refusal;
use crate::render::print::EMBEDDED;

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/page");

pub(super) async fn answer(method: Method, uri: Uri) -> Result<Response, Refusal> {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let bytes = match name {
        "fonts/regular.otf" => Some(EMBEDDED[0]),
        "fonts/bold.otf" => Some(EMBEDDED[1]),
        name => PAGE.get_file(name).map(File::contents),
    };
    let Some(bytes) = bytes else {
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
        Some("otf") => "font/otf",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        Some("json" | "webmanifest") => "application/json",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, media_type)], bytes).into_response())
}
