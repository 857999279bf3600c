import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { ROOT, host, run, serve } from "./server.js";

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

  async open(mode, text, address = "./") {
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

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(name) {
    await this.button(name).click();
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

  /** Pastes into the Open dialog. */
  async paste(text) {
    await this.click("Open");
    await this.page.getByLabel("Puzzle text").evaluate((field, text) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      field.dispatchEvent(
        Object.assign(event, { clipboardData: { files: [], getData: () => text } }),
      );
    }, text);
  }

  async openFile(file) {
    await this.click("Open");
    await this.page.locator("[type=file]:not([capture])").setInputFiles(file);
  }

  /** The two links and the file of the Export dialog. */
  async exported() {
    await this.click("Export");
    const link = async (name) => {
      const field = this.page.getByRole("textbox", { name });
      await expect(field).toHaveValue(/=~/);
      return field.inputValue();
    };
    const [toPlay, withWork] = [await link("Link to play"), await link("Link with your work")];
    const file = await this.download("Save file");
    await this.click("Close");
    return { toPlay, withWork, file };
  }

  /** Leaves the page, and forgets all that it has stored. */
  async becomeStranger() {
    await this.page.goto("./icon.svg");
    await this.page.evaluate(() => [localStorage, sessionStorage].forEach((kept) => kept.clear()));
  }

  async setting(label, option) {
    const control = this.page.getByLabel(label);
    if (!(await control.isVisible())) await this.page.getByText("Settings").click();
    await (option ? control.selectOption({ label: option }) : control.check());
  }

  /** Drops or pastes a file on the page. */
  async bring(way, { name, mimeType: type, buffer }) {
    const send = ({ way, name, type, base64 }) => {
      const bytes = Uint8Array.from(atob(base64), (symbol) => symbol.charCodeAt(0));
      const transfer = { files: [new File([bytes], name, { type })], getData: () => "" };
      const event = new Event(way, { bubbles: true, cancelable: true });
      Object.assign(event, { dataTransfer: transfer, clipboardData: transfer });
      document.querySelector("main").dispatchEvent(event);
    };
    await this.page.evaluate(send, { way, name, type, base64: buffer.toString("base64") });
  }

  drop(text) {
    return this.bring("drop", { name: "puzzles.txt", buffer: Buffer.from(text) });
  }

  /** A JPEG of a printed puzzle that lies askew on a table. */
  async photograph(text) {
    const path = base.info().outputPath("printed.png");
    run("print", text, "--output", path);
    const shoot = async (printed) => {
      const paper = await createImageBitmap(new Blob([Uint8Array.from(printed)]));
      const canvas = Object.assign(document.createElement("canvas"), { width: 800, height: 900 });
      const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#a98" });
      pen.fillRect(0, 0, 800, 900);
      pen.transform(0.98, 0.1, -0.06, 1, 130, 80);
      pen.drawImage(paper, 0, 0, 600, (600 * paper.height) / paper.width);
      return canvas.toDataURL("image/jpeg", 0.7).split(",")[1];
    };
    const base64 = await this.page.evaluate(shoot, [...readFileSync(path)]);
    return { name: "photo.jpg", mimeType: "image/jpeg", buffer: Buffer.from(base64, "base64") };
  }

  async download(button) {
    const download = this.page.waitForEvent("download");
    await this.click(button);
    return (await download).path();
  }
}

export const test = base.extend({
  isStatic: [false, { option: true, scope: "worker" }],
  server: [
    async ({ isStatic }, use) => {
      const server = await (isStatic ? host() : serve());
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  user: async ({ page, context, isStatic }, use) => {
    if (process.env.PAGE_FROM_DISK && !isStatic) {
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
