//! The page, embedded in the binary. A request's path only ever picks a row of this table.

use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;
use crate::render::print::EMBEDDED;

macro_rules! embed {
    ($($name:literal)*) => {
        &[$(($name, include_bytes!(concat!("../../../web/page/", $name)))),*]
    };
}

const FILES: &[(&str, &[u8])] = embed![
    "engine.js" "icon.svg" "index.html" "main.js"
    "play/clock.js" "play/coach.js" "play/game.js" "play/looks.js" "play/mode.js" "play/moves.js"
    "play/new-game.js" "play/records.js" "play/referee.js" "play/settings.js"
    "set/analysis.js" "set/lists.js" "set/mode.js" "set/regions.js" "set/rules.js" "set/toolbox.js"
    "shared/board.js" "shared/dom.js" "shared/doubts.js" "shared/export.js" "shared/figures.js"
    "shared/film.js" "shared/heading.js" "shared/history.js" "shared/keypad.js" "shared/keys.js"
    "shared/lesson.js" "shared/notices.js" "shared/prose.js" "shared/repairs.js" "shared/saves.js"
    "shared/selection.js" "shared/shape.js" "shared/sheet.js" "shared/step.js" "shared/store.js"
    "shared/task.js" "shared/verdict.js" "shared/walk.js"
    "style/board.css" "style/controls.css" "style/layout.css" "style/theme.css"
    "understand/examples.js" "understand/mode.js" "understand/problem.js" "understand/questions.js"
    "understand/solutions.js" "understand/steps.js" "understand/techniques.js" "understand/views.js"
];

pub(super) async fn answer(method: Method, uri: Uri) -> Result<Response, Refusal> {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let fonts = [
        ("fonts/regular.otf", EMBEDDED[0]),
        ("fonts/bold.otf", EMBEDDED[1]),
    ];
    let Some(&(_, bytes)) = FILES.iter().chain(&fonts).find(|(known, _)| *known == name) else {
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
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, media_type)], bytes).into_response())
}
