import { once } from "node:events";
import { expect, puzzle, test } from "./fixtures.js";
import { run } from "./server.js";

const SHORTZ = puzzle("shortz-301");

test("walks an explanation forwards and backwards @site @firefox", async ({ user, page }) => {
  const report = JSON.parse(run("explain", "--json", SHORTZ));
  const sentence = page.locator(".step .sentence");
  await user.open("understand");
  await user.paste(puzzle("fridell"));
  await user.paste(SHORTZ);
  await expect.poll(() => user.grid()).toBe(SHORTZ);
  await expect(user.verdict).toContainText("One solution");
  await expect(user.verdict).toContainText(new RegExp(report.grade, "i"));

  await user.click("Next step");
  await expect(sentence).toHaveText(report.steps[0].text);
  await user.press("ArrowRight");
  await expect(sentence).toHaveText(report.steps[1].text);
  const [row, column, digit] = report.steps[0].place[0];
  await user.holds(`r${row}c${column}`, digit);
  await user.press("[");
  expect(await user.grid()).toBe(SHORTZ);

  await user.press("}");
  const { text, remove, place, pattern } = report.steps[report.key_steps[0] - 1];
  await expect(sentence).toHaveText(text);
  const marked = [remove, place, pattern.candidates, pattern.others].flat();
  await expect(page.locator(".discs circle")).toHaveCount(marked.length);
  const name = sentence.locator(".name", { hasText: /^r\dc\d$/ }).first();
  await name.hover();
  const lit = await page.locator(".spot rect").boundingBox();
  const cell = await user.cell(await name.textContent()).boundingBox();
  expect(Math.hypot(lit.x - cell.x, lit.y - cell.y)).toBeLessThan(cell.width / 4);

  await user.press("End");
  expect(await user.grid()).toBe(report.solution);
});

test("answers why, and turns the grid into the other views", async ({ user, page }) => {
  await user.open("understand", SHORTZ);
  await user.cell("r5c5").click();
  await user.click("7");
  await user.sees("Why r5c5 is not 7");
  await user.sees("In column 9, only r5c9 can hold 7");
  await user.click("Back to the explanation");
  await user.click("Every step from here");
  await user.sees(/\d+ steps from here/);

  await user.choose("Row–digit");
  // The 3 of row 1 is in column 2.
  await expect(page.locator('.view [aria-label^="r1c3,"]')).toHaveAttribute(
    "aria-label",
    "r1c3, 2, given",
  );
});

test("keeps to the chosen techniques, and unfolds a trial", async ({ user, page }) => {
  await user.open("understand", puzzle("inkala-2012"));
  await user.choose("Techniques");
  await user.click("Up to easy");
  await user.choose("Steps");
  await user.sees("None of the chosen techniques applies.");
  await user.click("Next step");
  await user.sees("The chosen techniques go no further.");

  await user.choose("Techniques");
  await user.click("Crook's");
  await user.choose("Steps");
  await user.click("Next key step");
  await page.locator(".tree summary").first().click();
  await page.locator(".tree .tree > li > p").first().focus();
  await expect(page.locator(".discs circle").first()).toBeVisible();
});

test("opens a lesson", async ({ user, page }) => {
  await user.open("understand");
  await user.choose("Techniques");
  await page.locator("summary", { hasText: "Fish" }).click();
  await user.click("Lesson: X-wing");
  await expect(page.getByRole("img", { name: "An example of X-wing" })).toBeVisible();
  await expect(page.locator("dialog .discs circle").first()).toBeVisible();
});

test("repairs a broken puzzle with one click @site", async ({ user }) => {
  await user.open("understand", puzzle("broken-typo"));
  await expect(user.verdict).toHaveText("No solution");
  await user.sees("The conflict");
  await user.choose("Steps");
  await user.sees("It ends in a contradiction");
  await user.choose("Problem");
  await user.click("Apply: Change the 4 in r1c4 to 5.");
  await expect(user.verdict).toContainText("One solution");
  expect(await user.grid()).toBe(SHORTZ);
  await user.click("Undo");
  await user.holds("r1c4", "4, given, clashing");
});

test("givens change only under Edit", async ({ user }) => {
  await user.open("understand");
  await user.click("Open");
  await user.click("Will Shortz's puzzle 301");
  await user.holds("r1c2", "3, given");
  await user.sees("It takes");
  await user.press("ArrowRight");
  await user.sees(/^1 of \d+/);
  await user.enter("r1c2", "Backspace", "Delete", "Space", "0", "7");
  await user.holds("r1c2", "3, given");
  await user.choose("Edit");
  await user.enter("r1c2", "9");
  await user.sees("Two 9s in row 1");
  await user.click("Undo");
  await user.holds("r1c2", "3, given");
});

test("a repair, an undo and a bad line leave a file's other puzzles reachable", async ({
  user,
  page,
}) => {
  await user.open("understand");
  await user.drop(
    [puzzle("fridell"), puzzle("broken-typo"), SHORTZ.slice(1), puzzle("forced-only")].join("\n"),
  );
  await user.click("Next puzzle");
  await user.click("Apply: Change the 4 in r1c4 to 5.");
  await user.holds("r1c4", "5, given");
  await user.click("Next puzzle");
  await expect(page.getByRole("alert")).toContainText("80");
  await user.click("Next puzzle");
  await user.holds("r1c1", "3, given");
  await expect(user.button("Next puzzle")).toBeDisabled();
  await user.click("Undo");
  await user.sees("Puzzle 2");
  await user.holds("r1c4", "4, given, clashing");
  await user.click("Previous puzzle");
  await user.holds("r1c1", "5, given");
});

test("pages through the solutions of a typed puzzle", async ({ user, page }) => {
  await user.open("understand", ".".repeat(16));
  await expect(user.verdict).toHaveText("288 solutions");
  await page.keyboard.type("1234.4");
  await user.holds("r2c2", "4, given");
  await expect(user.verdict).toHaveText("6 solutions");
  await user.choose("Solutions");
  const seen = new Set();
  for (let number = 1; number <= 6; number++) {
    await user.sees(`Solution ${number} of 6`);
    seen.add(await user.grid());
    await user.click("Next solution");
  }
  expect([...seen].filter((grid) => /^123434\d{10}$/.test(grid))).toHaveLength(6);
});

test("reads a dropped file, keeps its title as text, and explains bad input", async ({
  user,
  page,
}) => {
  const title = "<img src=x onerror=alert(1)><b>bold</b>";
  await user.open("understand");
  const text = `ninefold 1\ntitle: ${title}\ngivens: ${SHORTZ}\nninefold 1\nsize: 4`;
  await user.drop(text);
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  await expect(page.locator("main img, main b")).toHaveCount(0);
  await user.click("Next puzzle");
  await expect(user.verdict).toHaveText("288 solutions");

  await user.paste(SHORTZ.slice(1));
  await expect(page.getByRole("alert")).toContainText("80");
});

test("asks how to read a text that has several readings", async ({ user, page }) => {
  await user.open("understand");
  await user.drop(Array(21).fill(Array(21).fill(".").join(" ")).join("\n").replace(".", "1"));
  await user.click("Read as samurai");
  await expect(page.getByRole("gridcell")).toHaveCount(369);
});

test("slow work shows progress, and stops when it is cancelled or left @site", async ({
  user,
  page,
  isStatic,
}) => {
  const isCount = (request) => request.url().endsWith("/count");
  const ended = () =>
    isStatic
      ? Promise.any(page.workers().map((worker) => once(worker, "close")))
      : page.waitForEvent("requestfailed", isCount);
  await user.open("understand", ".".repeat(256));
  await user.click("Count for longer");
  const bar = page.getByRole("progressbar", { name: "Counting" });
  for (const stop of [
    () => user.click("Cancel"),
    () => page.getByRole("link", { name: "Set" }).click(),
  ]) {
    await expect(bar).toBeVisible();
    await Promise.all([ended(), stop()]);
    await expect(bar).toBeHidden();
    if (page.url().endsWith("understand")) await user.click("Try again");
  }
});
