// Runs one build of the engine, which the first message brings. Each later one is a job.

const PROGRESS_MS = 200;

/** @type {Promise<{answer(job: string, request: string, seconds: number): string, memory: WebAssembly.Memory}>} */
let engine;
let reported = 0;

/** @param {{name: string, module: WebAssembly.Module}} build */
async function start({ name, module }) {
  const { answer, default: instantiate } = await import(`./engine/${name}.js`);
  const { memory } = await instantiate({ module_or_path: module });
  return { answer, memory };
}

Object.assign(globalThis, {
  /** The engine calls this. @param {number} done */
  reportProgress(done) {
    if (performance.now() - reported < PROGRESS_MS) return;
    reported = performance.now();
    postMessage(done);
  },
});

onmessage = async ({ data }) => {
  if (data.module) return void (engine = start(data));
  try {
    const { answer, memory } = await engine;
    const report = answer(data.job, data.request, data.seconds);
    postMessage({ report, memory: memory.buffer.byteLength });
  } catch (error) {
    // The engine refuses with a string. After anything else it cannot go on.
    if (typeof error === "string") postMessage({ error, memory: 0 });
    else reportError(error);
  }
};
