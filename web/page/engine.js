// The page's only way to the engine. The static site replaces this file with web/site/engine.js.

const JSON_LINES = "application/x-ndjson";

/**
 * Asks for a report. Aborting the signal stops the search.
 * @template {keyof Reports} Route
 * @param {Route} route
 * @param {object} [request]
 * @param {Asking} [options]
 * @returns {Promise<Reports[Route]>}
 */
export async function ask(route, request = {}, { signal, onProgress } = {}) {
  try {
    const response = await fetch(`api/v1/${route}`, {
      method: "POST",
      headers: { accept: JSON_LINES },
      body: JSON.stringify(request),
      signal,
    });
    const report = await lastLine(response, onProgress);
    signal?.throwIfAborted();
    // A place in the request's JSON means nothing to someone who never saw it.
    if (report.error) throw new Error(report.error.replace(/ at line 1 column \d+$/, ""));
    return report;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new Error("The server does not answer. Is “ninefold serve” running?", { cause: error });
  }
}

/**
 * The line that follows the lines of progress.
 * @param {Response} response
 * @param {(done: number) => void} [onProgress]
 */
async function lastLine(response, onProgress) {
  const body = /** @type {NonNullable<Response["body"]>} */ (response.body);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    text += piece.value;
    for (let line; (line = /^\{"version":1,"progress":([^}]+)\}\n/.exec(text));) {
      onProgress?.(Number(line[1]));
      text = text.slice(line[0].length);
    }
  }
  return JSON.parse(text);
}
