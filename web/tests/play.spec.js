import { User, expect, puzzle, test } from "./fixtures.js";
import { run, serve } from "./server.js";

// Its r1c1 is 6, its r1c5 7, and its r2c1 5.
const SHORTZ = puzzle("shortz-301");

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
  await user.sees(/^Solved( in \d+:\d\d)?$/);
  await user.click("Best times");
  await expect(page.getByRole("dialog")).toContainText("Easy 4×4");
  await expect(page.getByRole("dialog")).not.toContainText("hinted");
  page.once("dialog", (question) => question.accept());
  await page.getByRole("button", { name: "Delete the time" }).click();
  await user.sees("Finish a game, and its time appears here.");
});

test("finds a planted mistake, by degrees @site @firefox", async ({ user, page }) => {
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
  await user.sees(/^Solved/);
  await user.click("Best times");
  await expect(page.getByRole("dialog")).toContainText("hinted");
});

test("marks, colours, bookmarks and undoes", async ({ user, page }) => {
  await user.open("play", SHORTZ);
  await user.drag("r2c1", "r2c2", "r2c3");
  await user.press("Control+Digit5", "Space", "Space", "2", "Space", "3", "Space");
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

  await user.setting("Keep every cell's centre marks");
  await user.holds("r1c1", "marks 2 4 6 7 8");
  await user.enter("r1c5", "7");
  await user.holds("r1c1", "marks 2 4 6 8");
  await user.press("Backspace");
  await user.holds("r1c1", "marks 2 4 6 7 8");
  await user.setting("Symbols", "Letters");
  await user.enter("r1c1", "f");
  await user.holds("r1c1", "F");
});

test("times only a visible game, and shows mistakes when they are due", async ({ user, page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await user.open("play", SHORTZ);
  await user.setting("Show mistakes", "After 5 seconds");
  await user.enter("r1c1", "7");
  await user.click("Check my work");
  await user.sees("1 digit is wrong.");
  await page.clock.runFor(4000);
  await user.holds("r1c1", "7");
  await page.clock.runFor(1200);
  await user.holds("r1c1", "7, wrong");
  await user.setting("Show mistakes", "At once");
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

test("survives a reload and a restart of the server", async ({ user, page, isStatic }) => {
  test.skip(isStatic);
  const first = await serve();
  try {
    await user.open("play", SHORTZ, first.url);
    await user.enter("r1c1", "6");
  } finally {
    await first.stop();
  }
  await user.enter("r2c1", "Control+Digit5");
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

test("corner and centre marks are apart, and come back when the digit that cleaned them goes", async ({
  user,
}) => {
  await user.open("play", SHORTZ);
  await user.drag("r2c1", "r2c2");
  await user.press("Shift+Digit5", "Shift+Digit4", "Control+Digit5", "Control+Digit2");
  await user.holds("r2c2", "marks 2 5, corner 4 5");
  await user.enter("r2c1", "5");
  await user.holds("r2c2", "marks 2, corner 4");
  await user.enter("r5c2", "5");
  await user.enter("r2c1", "Backspace");
  await user.holds("r2c1", "marks 2 5, corner 4 5");
  await user.holds("r2c2", "marks 2, corner 4");
  await user.enter("r5c2", "Backspace");
  await user.holds("r2c2", "marks 2 5, corner 4 5");
});

test("one wrong digit is one mistake, whatever marks it cleaned", async ({ user, page }) => {
  await user.open("play", SHORTZ);
  await user.click("Fill marks");
  await user.enter("r1c1", "7");
  await user.holds("r1c5", "marks 2 4 6");
  await user.click("Check my work");
  await user.sees("1 digit is wrong.");
  await expect(page.locator(".coach")).not.toContainText("marks");
  await user.click("Hint");
  for (let level = 2; level <= 4; level++) {
    await user.click("Tell me more");
    await user.sees("There is one mistake");
  }
  await expect(page.locator(".coach")).not.toContainText("r1c5");
  await user.click("Put it right");
  await user.holds("r1c5", "marks 2 4 6 7");
});

test("names a clash at once", async ({ user }) => {
  await user.open("play", SHORTZ);
  await user.enter("r1c9", "3");
  await user.sees("Two 3s in row 1: r1c2 and r1c9.");
  await user.holds("r4c9", "3, given, clashing");
});

test("hints speak of the symbols that are on the board", async ({ user, page }) => {
  await user.open("play", "123434122143432.");
  const sentence = page.locator(".coach .sentence");
  for (const [symbols, part] of [
    ["Letters", "strong:text-is('A')"],
    ["Colours", "svg[aria-label='1']"],
  ]) {
    await user.setting("Symbols", symbols);
    await user.click("Hint");
    for (const level of [1, 2, 3]) {
      await user.sees(`Hint ${level} of 4`);
      await user.click("Tell me more");
    }
    await user.sees("Hint 4 of 4");
    await expect(sentence.locator(part).first()).toBeVisible();
    await expect(sentence).not.toContainText(/\b1\b/);
  }
});

test("only a game that is won here has a time, and starting it over starts the clock", async ({
  user,
  page,
}) => {
  await page.clock.install();
  await user.open("play", "123434122143432.");
  await page.clock.runFor(65_000);
  await user.enter("r4c4", "1");
  await user.sees(/Solved in 1:\d\d/);
  const { withWork } = await user.exported();
  await user.click("Start over");
  await user.holds("r4c4", "empty");
  await page.clock.runFor(2000);
  await expect(page.getByRole("timer")).toHaveText(/^0:(?!00)/);

  for (const address of [withWork, "./#play=1234341221434321"]) {
    await user.becomeStranger();
    await page.goto(address);
    await user.sees("It is not among your times.");
    await user.click("Best times");
    await user.sees("Finish a game, and its time appears here.");
  }
});

test("two tabs keep each other's games", async ({ user, page, context }) => {
  await user.open("play", SHORTZ);
  await user.enter("r1c1", "6");
  const other = new User(await context.newPage());
  await other.open("play");
  await other.enter("r2c1", "5");
  await user.holds("r2c1", "5");

  await other.page.goto(`./#play=${puzzle("fridell")}`);
  await other.holds("r1c1", "5, given");
  await other.enter("r1c2", "1");
  await page.reload();
  await user.holds("r1c1", "6");
  await other.page.reload();
  await other.holds("r1c2", "1");
  await other.page.close();

  // A move that this tab has not heard of, as when two are made at the same moment.
  await user.cell("r1c5").click();
  await page.evaluate(() => {
    const key = `ninefold.work.${JSON.parse(sessionStorage["ninefold.open.play"]).id}`;
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), revision: "other" });
    localStorage["ninefold.work.later"] = '{"version":3}';
    dispatchEvent(new KeyboardEvent("keydown", { key: "7", code: "Digit7" }));
  });
  await user.holds("r1c5", "7");
  await user.sees("goes on here as a copy");
  await user.click("Games");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(3);
  expect(await page.evaluate(() => localStorage["ninefold.work.later"])).toBe('{"version":3}');
  await user.sees("1 more can be opened only by a later version");
});
