import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** Firefox as it is released, driven through WebDriver BiDi. Playwright 1.66 cannot start version 153. */
const FIREFOX = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: { executablePath: process.env.FIREFOX ?? onPath("firefox", "firefox-esr") },
};
/** The scripts are the same everywhere, so the site and Firefox get a part of the tests. */
const tagged = (tag) => (process.env.ALL_TESTS ? undefined : tag);

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Tests wait for what they expect, so these only bound a failure on a busy machine.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  projects: [
    { name: "server", testIgnore: "site.spec.js" },
    { name: "site", use: { isStatic: true }, grep: tagged(/site\.spec|@site/) },
    { name: "firefox", use: { isStatic: true, ...FIREFOX }, grep: tagged(/@firefox/) },
  ],
  use: {
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    launchOptions: {
      executablePath:
        process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
