import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Tests wait for what they expect, so these only bound a failure on a busy machine.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: "server", testIgnore: "site.spec.js" },
    { name: "site", use: { isStatic: true } },
  ],
  use: {
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath,
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
