// Measures the static site: what it loads before the first hint, and how fast it explains beside
// the command that `NINEFOLD` names. See docs/performance.md.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { User, puzzle } from "../tests/fixtures.js";
import { SITE, host, serve } from "../tests/server.js";

const PUZZLES = ["fridell", "shortz-301", "inkala-2012"];
const ROUNDS = 7;

function report(what, names) {
  const files = [...new Set(names)].map((name) => readFileSync(join(SITE, name)));
  const kB = (size) => Math.round(files.reduce((sum, bytes) => sum + size(bytes), 0) / 1000);
  const packed = kB((bytes) => Math.min(bytes.length, gzipSync(bytes).length));
  console.log(
    `${what}: ${files.length} files, ${packed} kB with gzip, ${kB(({ length }) => length)} kB without`,
  );
}

/** The least time of several, since noise only adds. */
async function fastest(time) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await time());
  return Math.min(...times);
}

/** In the page: the milliseconds from asking its engine to having the report. */
async function timeExplaining(input) {
  const { ask } = await import(new URL("engine.js", location.href));
  const start = performance.now();
  const { complete } = await ask("explain", { input });
  if (!complete) throw new Error("the explanation was cut short");
  return performance.now() - start;
}

process.env.NINEFOLD_BACKEND = "portable";
const [site, server] = [await host(), await serve()];
const browser = await chromium.launch(config.use.launchOptions);
try {
  const [inBrowser, native] = [await browser.newPage(), await browser.newPage()];
  const user = new User(inBrowser);
  await user.open("play", puzzle("shortz-301"), site.url);
  await user.click("Hint");
  await user.sees("Hint 1 of 4");
  report("before the first hint", site.requests);
  report("for PDF, pictures and photos", ["engine/pictures.bin", "engine/pictures.js"]);

  await new User(native).open("play", puzzle("shortz-301"), server.url);
  for (const name of PUZZLES) {
    const times = [];
    for (const page of [inBrowser, native])
      times.push(await fastest(() => page.evaluate(timeExplaining, puzzle(name))));
    const [ours, theirs] = times.map((time) => time.toFixed(1));
    const ratio = (times[0] / times[1]).toFixed(2);
    console.log(`explain ${name}: ${ours} ms in the browser, ${theirs} ms native, ${ratio} times`);
  }
} finally {
  await browser.close();
  site.stop();
  await server.stop();
}
