// Measures the page's latency, and the server under load. See docs/performance.md.

import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { User, puzzle } from "../tests/fixtures.js";
import { serve } from "../tests/server.js";

const PUZZLE = puzzle("shortz-301");
const PRESSES = 60;

function report(name, times) {
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
  console.log(
    `${name}: median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms of ${times.length}`,
  );
}

/** In the page: the times from the next key to the end of its frame's work, and to the verdict. */
function watch(hasVerdict) {
  const chips = document.querySelector("[aria-label=Verdict]");
  window.timing = new Promise((resolve) => {
    const measure = async ({ timeStamp }) => {
      const since = () => performance.now() - timeStamp;
      const verdict = new Promise((done) => {
        if (!hasVerdict) return done(0);
        new MutationObserver(() => done(since())).observe(chips, { childList: true });
      });
      await null;
      const handled = since();
      // A message that is posted in a frame arrives once that frame is laid out and painted.
      const start = await new Promise((done) => requestAnimationFrame(() => done(since())));
      const { port1, port2 } = new MessageChannel();
      await new Promise((done) => ((port1.onmessage = done), port2.postMessage(0)));
      const drawn = since();
      resolve({ work: handled + drawn - start, drawn, verdict: await verdict });
    };
    addEventListener("keydown", measure, { once: true });
  });
}

async function latency(url) {
  const browser = await chromium.launch(config.use.launchOptions);
  const page = await browser.newPage({ baseURL: url, viewport: config.use.viewport });
  const user = new User(page);
  for (const [name, mode, prepare, keys] of [
    ["play, a digit", "play", () => user.click("Fill marks"), ["6", "Control+z"]],
    ["understand, a step", "understand", () => user.sees("It takes"), ["]"]],
    ["set, a given", "set", () => user.sees("One solution"), ["6", "Delete", "7", "Delete"]],
  ]) {
    await user.open(mode, PUZZLE);
    await prepare();
    await user.cell("r1c1").click();
    const timings = [];
    for (let press = 0; press < PRESSES; press++) {
      const [key, modifier] = keys[press % keys.length].split("+").reverse();
      if (modifier) await page.keyboard.down(modifier);
      await page.evaluate(watch, mode === "set");
      await user.press(key);
      timings.push(await page.evaluate(() => window.timing));
      if (modifier) await page.keyboard.up(modifier);
      await page.waitForTimeout(80);
    }
    for (const part of ["work", "drawn", ...(mode === "set" ? ["verdict"] : [])]) {
      report(
        `${name}, ${part}`,
        timings.map((timing) => timing[part]),
      );
    }
  }
  await browser.close();
}

/** Keeps 200 requests open, 50 of them for endless counts. The memory is read from Linux's /proc. */
async function load({ url, pid }) {
  const status = () => readFileSync(`/proc/${pid}/status`, "utf8");
  const memory = (field) => Math.round(new RegExp(`${field}:\\s+(\\d+)`).exec(status())[1] / 1024);
  const [agent, statuses, times] = [new Agent({ keepAlive: true }), {}, []];
  let isOver = false;
  const post = (route, input) =>
    new Promise((resolve) => {
      request(`${url}api/v1/${route}`, { method: "POST", agent }, (response) =>
        response.resume().on("close", () => resolve(response.statusCode)),
      )
        .on("error", () => resolve(isOver ? "left" : "failed"))
        .end(JSON.stringify({ input }));
    });
  const client = async (route, input) => {
    while (!isOver) {
      const start = performance.now();
      const outcome = await post(route, input);
      statuses[`${route} ${outcome}`] = (statuses[`${route} ${outcome}`] ?? 0) + 1;
      if (route === "solve" && outcome === 200) times.push(performance.now() - start);
    }
  };
  setTimeout(() => {
    isOver = true;
    agent.destroy();
  }, 20_000);
  const before = memory("VmRSS");
  const endless = [".".repeat(256), "1...........2...........3....4".padEnd(81, ".")];
  await Promise.all([
    ...Array.from({ length: 50 }, (_, at) => client("count", endless[at % 2])),
    ...Array.from({ length: 150 }, () => client("solve", PUZZLE)),
  ]);
  const left = performance.now();
  await post("count", PUZZLE);
  report("verdicts under load", times);
  console.log(statuses, `memory: ${before} MB before, ${memory("VmHWM")} MB at most`);
  console.log(`a count after they left: ${Math.round(performance.now() - left)} ms`);
}

const server = await serve();
try {
  if (process.argv[2] !== "load") await latency(server.url);
  if (process.argv[2] !== "latency") await load(server);
} finally {
  await server.stop();
}
