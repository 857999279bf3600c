//! The engine for the page's worker, `web/site/worker.js`.

use ninefold::Budget;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f64);
}

/// A job's report as JSON, or its error.
#[wasm_bindgen]
pub fn answer(job: &str, request: &str, seconds: f64) -> Result<String, String> {
    let deadline = now() + 1000.0 * seconds;
    let budget = Budget::unlimited().stop_when(move || now() >= deadline);
    ninefold::dispatch(job, request, &budget, &report_progress).map_err(|error| error.to_string())
}
