import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { ROOT, serve } from "./server.js";

export { expect };

/** A puzzle of `puzzles/`, as a line. */
export function puzzle(name) {
  return readFileSync(join(ROOT, "puzzles", `${name}.txt`), "utf8")
    .trim()
    .split("\n")
    .at(-1);
}

/** The page, as a user handles it. */
export class User {
  constructor(page) {
    this.page = page;
    this.verdict = page.getByRole("status", { name: "Verdict" });
  }

  async open(mode, text, address = "/") {
    await this.page.goto(`${address}#${mode}${text ? `=${encodeURIComponent(text)}` : ""}`);
    await expect(this.cell("r1c1")).toBeVisible();
  }

  cell(name) {
    return this.page.locator(`[role=grid] [aria-label^="${name},"]`);
  }

  async holds(name, words) {
    await expect(this.cell(name)).toHaveAttribute("aria-label", `${name}, ${words}`);
  }

  async sees(text) {
    await expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  }

  async click(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async choose(name) {
    await this.page.getByRole("radio", { name, exact: true }).check();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(name, ...keys) {
    await this.cell(name).click();
    await this.press(...keys);
  }

  async drag(...names) {
    for (const [at, name] of names.entries()) {
      await this.cell(name).hover();
      if (at === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** The digits on the grid, as a line. */
  grid() {
    return this.page
      .locator("[role=grid] [role=gridcell]")
      .evaluateAll((cells) =>
        cells.map((cell) => /^\w+, (\w)\b/.exec(cell.ariaLabel)?.[1] ?? ".").join(""),
      );
  }

  async drop(text) {
    const dataTransfer = await this.page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "puzzles.txt"));
      return transfer;
    }, text);
    await this.page.dispatchEvent("main", "drop", { dataTransfer });
  }

  async download(button) {
    const download = this.page.waitForEvent("download");
    await this.click(button);
    return (await download).path();
  }
}

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await serve();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  user: async ({ page, context }, use) => {
    if (process.env.PAGE_FROM_DISK) {
      await context.route(/\.(js|css)$/, (route) =>
        route.fulfill({ path: join(ROOT, "web/page", new URL(route.request().url()).pathname) }),
      );
    }
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on(
      "console",
      (message) => /Content Security/.test(message.text()) && faults.push(message.text()),
    );
    await use(new User(page));
    expect(faults).toEqual([]);
  },
});
