// What only the static site does. Each test has a host of its own, to stop or to change.

import { readFileSync } from "node:fs";
import { expect, puzzle, test as base } from "./fixtures.js";
import { host } from "./server.js";

const SHORTZ = puzzle("shortz-301");

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  site: async ({}, use) => {
    const site = await host();
    await use(site);
    site.stop();
  },
});

const isKept = (page, name) =>
  page.evaluate(async (name) => Boolean(await caches.match(name)), name);
const isControlled = (page) => page.evaluate(() => Boolean(navigator.serviceWorker.controller));

test("gives a hint without the pictures' engine, and then does everything offline", async ({
  user,
  page,
  site,
}) => {
  const addresses = [];
  page.context().on("request", (request) => addresses.push(`${request.method()} ${request.url()}`));
  await page.clock.install();
  await user.open("play", SHORTZ, site.url);
  await user.click("Hint");
  await user.sees("Hint 1 of 4");
  const first = site.requests.slice(0, site.requests.indexOf("engine/core.js"));
  expect(first).toContain("engine/core.bin");
  expect(first).not.toContain("engine/pictures.bin");

  await expect.poll(() => isControlled(page)).toBe(true);
  await page.clock.fastForward(60_000);
  await expect.poll(() => isKept(page, "engine/pictures.bin")).toBe(true);
  site.stop();
  await page.reload();
  await user.click("Explain from here");
  await user.sees("It takes");
  await user.click("Export");
  const starts = {
    PDF: "%PDF",
    PNG: "PNG",
    SVG: "<svg",
    "Steps as PDF": "%PDF",
    "Steps as HTML": "<html",
  };
  for (const [button, start] of Object.entries(starts))
    expect(readFileSync(await user.download(button), "latin1").slice(0, 80)).toContain(start);
  await user.click("Close");
  await user.click("Set from it");
  await expect(user.verdict).toContainText("One solution");
  await user.openFile(await user.photograph(puzzle("fridell")));
  await user.click("Use this puzzle");
  await user.holds("r1c1", "5, given");
  expect(
    addresses.filter(
      (address) => !address.includes(`GET ${site.url}`) && !address.includes("blob:"),
    ),
  ).toEqual([]);
});

test("can be installed", async ({ user, page, site, browserName }) => {
  test.skip(browserName !== "chromium");
  await user.open("understand", SHORTZ, site.url);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data).display).toBe("standalone");
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("an update is offered, and keeps the game", async ({ user, page, site }) => {
  await user.open("play", SHORTZ, site.url);
  await user.enter("r1c1", "6");
  await expect.poll(() => isControlled(page)).toBe(true);
  const edits = {
    "service-worker.js": ['VERSION = "', 'VERSION = "next'],
    "main.js": ["· ninefold", "· next"],
  };
  site.edit = (name, bytes) => (edits[name] ? String(bytes).replace(...edits[name]) : bytes);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await user.sees("A new version is ready");
  site.stop();
  await user.click("Update");
  await expect(page).toHaveTitle("Play · next");
  await user.holds("r1c1", "6");
  await user.click("Undo");
  await user.holds("r1c1", "empty");
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  expect(await isKept(page, "engine/pictures.bin")).toBe(true);
});

test("each new game is another puzzle", async ({ user, page }) => {
  const grids = new Set();
  for (const attempt of [1, 2]) {
    await user.becomeStranger();
    await user.open("play");
    await expect(page.getByRole("gridcell")).toHaveCount(81);
    expect(grids.add(await user.grid()).size).toBe(attempt);
  }
});
