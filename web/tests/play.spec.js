import { execFileSync } from "node:child_process";
import { User, expect, puzzle, test } from "./fixtures.js";
import { BINARY, serve } from "./server.js";

// Its r1c1 is 6, its r1c5 7, and its r2c1 5.
const SHORTZ = puzzle("shortz-301");

const run = (...args) => execFileSync(BINARY, args, { encoding: "utf8" }).trim();

async function setting(page, label, option) {
  const control = page.getByLabel(label);
  if (!(await control.isVisible())) await page.getByText("Settings").click();
  await (option ? control.selectOption({ label: option }) : control.check());
}

test("plays a new game to its end by keyboard alone", async ({ user, page }) => {
  await user.open("play");
  await page.getByRole("button", { name: "New game" }).press("Enter");
  await page.getByLabel("Size").selectOption("4");
  await page.getByRole("button", { name: "Start", exact: true }).press("Enter");
  await user.sees("Easy 4×4");
  const givens = await user.grid();
  await user.press("ArrowRight", "ArrowLeft");
  for (const [cell, digit] of [...run("solve", givens)].entries()) {
    if (givens[cell] === ".") await user.press(digit);
    await user.press("ArrowRight", ...(cell % 4 === 3 ? ["ArrowDown"] : []));
  }
  await user.sees(/Solved in \d+:\d\d/);
  await user.click("Best times");
  await expect(page.getByRole("dialog")).toContainText("Easy 4×4");
  await expect(page.getByRole("dialog")).not.toContainText("hinted");
});

test("finds a planted mistake, by degrees", async ({ user, page }) => {
  await user.open("play", SHORTZ);
  await user.enter("r2c1", "5");
  await user.click("Check my work");
  await user.sees("All is right so far");
  await user.enter("r1c1", "7");
  await user.click("Check my work");
  await user.sees("1 digit is wrong.");
  await expect(page.locator(".coach")).not.toContainText("r1c1");
  await user.holds("r1c1", "7");

  await user.click("Hint");
  for (const words of [/is wrong/, /box 1/, /r1c1/]) {
    await expect(page.locator(".coach .sentence")).toContainText(words);
    await user.click("Tell me more");
  }
  await user.click("Put it right");
  await user.holds("r1c1", "empty");
  await user.holds("r2c1", "5");
});

test("a hint takes a step, and marks the game's time", async ({ user, page }) => {
  await user.open("play", "123434122143432.");
  for (const level of [1, 2, 3, 4]) {
    await user.press("?");
    await user.sees(`Hint ${level} of 4`);
  }
  await user.click("Do it");
  await user.sees("Solved in");
  await user.click("Best times");
  await expect(page.getByRole("dialog")).toContainText("hinted");
});

test("marks, colours, bookmarks and undoes", async ({ user, page }) => {
  await user.open("play", SHORTZ);
  await user.drag("r2c1", "r2c2", "r2c3");
  await user.press("Shift+Digit5", "Space", "2", "Space", "3", "Space");
  await user.holds("r2c3", "marks 2 5");
  await expect(page.locator('.washes [style*="wash-yellow"]')).toHaveCount(3);
  await user.click("Bookmark");
  await user.enter("r2c1", "5");
  await user.holds("r2c3", "marks 2");
  await expect(page.locator('.washes [style*="--lit"]')).toHaveCount(2);
  await user.click("Back to bookmark");
  await user.holds("r2c1", "marks 2 5");
  await user.press("Control+z");
  await user.holds("r2c1", "5");
  await user.press(...Array(4).fill("Control+z"));
  await user.holds("r2c1", "empty");
  await user.press("Control+y", "Control+z");

  await setting(page, "Keep every cell's pencil marks");
  await user.holds("r1c1", "marks 2 4 6 7 8");
  await user.enter("r1c5", "7");
  await user.holds("r1c1", "marks 2 4 6 8");
  await user.press("Backspace");
  await user.holds("r1c1", "marks 2 4 6 7 8");
  await setting(page, "Symbols", "Letters");
  await user.enter("r1c1", "f");
  await user.holds("r1c1", "F");
});

test("times only a visible game, and shows mistakes when they are due", async ({ user, page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await user.open("play", SHORTZ);
  await setting(page, "Show mistakes", "After 5 seconds");
  await user.enter("r1c1", "7");
  await user.click("Check my work");
  await user.sees("1 digit is wrong.");
  await page.clock.runFor(4000);
  await user.holds("r1c1", "7");
  await page.clock.runFor(1200);
  await user.holds("r1c1", "7, wrong");
  await setting(page, "Show mistakes", "At once");
  await user.enter("r1c1", "2");
  await user.holds("r1c1", "2, wrong");

  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await page.clock.runFor(3000);
  }
  await expect(page.getByRole("timer")).toHaveText("0:08");
});

test("survives a reload and a restart of the server", async ({ user, page }) => {
  const first = await serve();
  try {
    await user.open("play", SHORTZ, first.url);
    await user.enter("r1c1", "6");
  } finally {
    await first.stop();
  }
  await user.enter("r2c1", "Shift+Digit5");
  await user.click("Hint");
  await user.sees("The server does not answer");
  const second = await serve(new URL(first.url).port);
  try {
    await page.reload();
    await user.holds("r1c1", "6");
    await user.holds("r2c1", "marks 5");
    await user.click("Undo");
    await user.holds("r2c1", "empty");
  } finally {
    await second.stop();
  }
});

test("a link and a file hold the progress, and the command reads the file", async ({
  user,
  page,
}) => {
  await user.open("play", SHORTZ);
  await user.enter("r1c1", "7");
  await user.click("Export");
  await expect(page.getByLabel("Link")).toHaveValue(/#play=/);
  const link = await page.getByLabel("Link").inputValue();
  const file = await user.download("Save file");
  expect(JSON.parse(run("hint", "--json", file)).mistake_cells).toEqual([[1, 1]]);
  await user.click("Close");

  for (const open of [
    () => page.goto(link),
    () => page.locator("[type=file]").setInputFiles(file),
  ]) {
    await user.click("Start over");
    await user.holds("r1c1", "empty");
    await open();
    await user.holds("r1c1", "7");
  }
  await page.goto(link.slice(0, -9));
  await user.sees("This link is damaged");
});

test("two tabs keep each other's games", async ({ user, page, context }) => {
  await user.open("play", SHORTZ);
  await user.enter("r1c1", "6");
  const other = new User(await context.newPage());
  await other.open("play");
  await other.enter("r2c1", "5");
  await user.holds("r2c1", "5");

  await other.page.goto(`/#play=${puzzle("fridell")}`);
  await other.holds("r1c1", "5, given");
  await other.enter("r1c2", "1");
  await page.reload();
  await user.holds("r1c1", "6");
  await other.page.reload();
  await other.holds("r1c2", "1");

  // A move that this tab has not heard of, as when two are made at the same moment.
  await page.evaluate(() => {
    const key = `ninefold.game.${JSON.parse(sessionStorage["ninefold.playing"]).id}`;
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), revision: "other" });
    localStorage["ninefold.game.later"] = '{"version":2}';
  });
  await user.enter("r1c5", "7");
  await user.sees("goes on as a copy");
  await user.click("Games");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(3);
  expect(await page.evaluate(() => localStorage["ninefold.game.later"])).toBe('{"version":2}');
});
