import { expect, puzzle, test } from "./fixtures.js";

const SHORTZ = puzzle("shortz-301");

test("walks an explanation forwards and backwards", async ({ user, page, request }) => {
  const report = await (await request.post("api/v1/explain", { data: { input: SHORTZ } })).json();
  const sentence = page.locator(".step .sentence");
  await user.open("understand");
  await page.getByLabel("Puzzle text").fill(SHORTZ);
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
  await user.click("Is r5c5 7?");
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

test("repairs a broken puzzle with one click", async ({ user }) => {
  await user.open("understand", puzzle("broken-typo"));
  await expect(user.verdict).toHaveText("No solution");
  await user.sees("The conflict");
  await user.click("Apply: Change the 4 in r1c4 to 5.");
  await expect(user.verdict).toContainText("One solution");
  expect(await user.grid()).toBe(SHORTZ);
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

  await page.getByLabel("Puzzle text").fill(SHORTZ.slice(1));
  await expect(page.getByRole("alert")).toContainText("80");
});

test("asks how to read a text that has several readings", async ({ user, page }) => {
  await user.open("understand");
  await user.drop(Array(21).fill(Array(21).fill(".").join(" ")).join("\n").replace(".", "1"));
  await user.click("Read as samurai");
  await expect(page.getByRole("gridcell")).toHaveCount(369);
});

test("slow work shows progress, and stops when it is cancelled or left", async ({ user, page }) => {
  const isCount = (request) => request.url().endsWith("/count");
  await user.open("understand", ".".repeat(256));
  await user.click("Count for longer");
  const bar = page.getByRole("progressbar", { name: "Counting" });
  for (const stop of [
    () => user.click("Cancel"),
    () => page.getByRole("link", { name: "Set" }).click(),
  ]) {
    await expect(bar).toBeVisible();
    await Promise.all([page.waitForEvent("requestfailed", isCount), stop()]);
    await expect(bar).toBeHidden();
    if (page.url().endsWith("understand")) await user.click("Try again");
  }
});
