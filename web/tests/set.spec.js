import { readFileSync } from "node:fs";
import { expect, puzzle, test } from "./fixtures.js";

async function emptyGrid(user) {
  await user.open("set");
  await user.click("New grid");
  await user.page.getByLabel("Size").selectOption("4");
  await user.click("Start");
  await expect(user.verdict).toHaveText("288 solutions");
}

async function exported(user) {
  await user.click("Export");
  const text = user.page.getByLabel("Exported text");
  await expect(text).toHaveValue(/ninefold 1/);
  return text.inputValue();
}

test("builds a killer, exports it and plays it @site", async ({ user, page }) => {
  await emptyGrid(user);
  await user.click("Cage");
  const cage = async (sum, ...cells) => {
    await user.drag(...cells);
    await user.press(...sum, "Enter");
    await expect(page.locator(".marks text", { hasText: sum }).first()).toBeVisible();
  };
  await cage("3", "r1c1", "r1c2");
  await expect(user.verdict).toHaveText("48 solutions");
  await user.holds("r1c3", "marks 3 4");
  await user.press("Enter");
  await user.sees("Select some cells first.");
  await user.cell("r1c3").click();
  await expect(page.getByLabel("Solutions by digit")).toHaveText("Solutions by r1c3:3: 244: 24");
  await cage("2", "r2c1", "r3c1");
  await expect(user.verdict).toHaveText("No solution");
  await user.sees("No grid fits the 2 cage at r2c1");
  await cage("7", "r2c1", "r3c1");
  await cage("6", "r2c2", "r2c3");
  await cage("5", "r1c4", "r2c4");
  await cage("4", "r4c1", "r4c2");
  await expect(user.verdict).toContainText("One solution");

  await page.reload();
  await user.holds("r1c1", "2, implied");
  expect((await exported(user)).match(/^cage/gm)).toHaveLength(5);
  for (const [button, start] of Object.entries({ PDF: "%PDF", PNG: "PNG", SVG: "<svg" })) {
    expect(readFileSync(await user.download(button), "latin1").slice(0, 80)).toContain(start);
  }
  await user.click("Close");
  await user.click("Play it");
  await user.sees(/4×4 killer/);
});

test("marks redundant givens and takes them out", async ({ user }) => {
  await user.open("set", puzzle("forced-only"));
  await expect(user.verdict).toContainText("Easy");
  await user.holds("r1c1", "3, given, redundant");
  await user.click("Take out redundant givens");
  await user.sees("Every clue is needed.");
  await user.click("Undo");
  await user.holds("r1c1", "3, given, redundant");
});

test("draws regions, signs, dots, parity and lines @firefox", async ({ user }) => {
  await emptyGrid(user);
  await user.click("Regions");
  await user.drag("r1c2", "r1c3");
  await user.sees("region 1 has 5 cells, region 2 has 3 cells");
  await user.drag("r2c3", "r2c2");
  await expect(user.verdict).toContainText("solutions");
  for (const [tool, ...cells] of [
    ["Sign", "r1c1", "r1c2"],
    ["Bar", "r2c1", "r2c2"],
    ["Black dot", "r3c1", "r3c2"],
    ["Odd", "r4c4"],
    ["Even", "r4c4"],
    ["Thermo", "r2c4", "r3c3", "r3c4"],
    ["Arrow", "r4c1", "r4c2", "r4c3"],
  ]) {
    await user.click(tool);
    await user.drag(...cells);
  }
  await user.click("Bar");
  await user.enter("r2c1", "Delete");
  await user.click("Cage");
  await user.page.getByLabel("Value").fill("x");
  await user.click("Add");
  await user.sees("“x” is not a number");

  const text = await exported(user);
  expect(text).toContain("regions:");
  expect(text.trim().split("\n").slice(-5)).toEqual([
    "greater-than: r1c1 r1c2",
    "ratio: r3c1 r3c2",
    "even: r4c4",
    "thermometer: r2c4 r3c3 r3c4",
    "arrow: r4c1; r4c2 r4c3",
  ]);
});

test("a fast drag leaves no cell out, and no clue is hidden", async ({ user, page }) => {
  await emptyGrid(user);
  await user.click("Thermo");
  await user.drag("r1c1", "r1c4");
  await user.click("White dot");
  await user.drag("r3c1", "r3c2");
  await user.click("X or V");
  await user.drag("r3c2", "r3c1");
  await user.sees(/This replaces the white dot/);
  await user.click("Sign");
  await user.drag("r3c3", "r4c4");
  await user.sees("two cells that share a side");
  await user.cell("r2c1").click();
  await user.cell("r2c4").click({ modifiers: ["Control"] });
  await page.getByLabel("Tool", { exact: true }).selectOption("renban");
  await user.click("Add");
  await user.sees("must touch the one before");
  const rules = (await exported(user)).split("\n").filter((line) => /r\dc\d/.test(line));
  expect(rules).toEqual(["thermometer: r1c1 r1c2 r1c3 r1c4", "xv 10: r3c2 r3c1"]);
});

test("shares a link that opens in Play, also as a QR code", async ({ user, page }) => {
  await user.open("set", puzzle("fridell"));
  const { toPlay } = await user.exported();
  await user.click("Export");
  await user.click("QR code");
  await expect(page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await user.becomeStranger();
  await page.goto(toPlay);
  await expect(user.button("Hint")).toBeVisible();
  await expect.poll(() => user.grid()).toBe(puzzle("fridell"));
});

test("every rule of the table has a tool or a box", async ({ user, page, isStatic, request }) => {
  test.skip(isStatic);
  const { rules } = await (await request.post("api/v1/catalog")).json();
  await user.open("set", ".".repeat(16));
  const tools = await page
    .locator("optgroup option")
    .evaluateAll((all) => all.map(({ value }) => value));
  const boxes = await page.locator("details .columns .checkbox").count();
  expect(tools.length + boxes).toBe(rules.filter(({ implied }) => !implied).length);
  expect(tools.length).toBeGreaterThan(40);
});

test("draws outside clues, several shapes and marks, and takes a written rule", async ({
  user,
  page,
}) => {
  await emptyGrid(user);
  const take = (id) => page.getByLabel("Tool", { exact: true }).selectOption(id);
  await take("skyscraper");
  await user.drag("r1c1", "r1c2");
  await user.press("2", "Enter");
  await take("x-sum");
  await user.drag("r1c1", "r1c2");
  await user.press("7", "Enter");
  await take("equal-sums");
  await user.drag("r2c1", "r2c2");
  await user.drag("r3c3", "r3c4");
  await user.click("Add");
  await take("counting-circles");
  for (const cell of ["r4c1", "r3c3"]) await user.drag(cell);
  await take("quadruple");
  await user.drag("r3c1", "r4c2");
  await user.press("1", "2", "Enter");
  await take("formula");
  await user.drag("r4c3", "r4c4");
  await user.click("Add");
  await page.keyboard.type("a < b");
  await page.getByRole("dialog").getByRole("button", { name: "Add" }).click();
  expect((await exported(user)).split("\n").filter((line) => /r\dc\d/.test(line))).toEqual([
    "x-sum 7: r1c1 r1c2 r1c3 r1c4",
    "equal-sums: r2c1 r2c2; r3c3 r3c4",
    "counting-circles: r4c1 r3c3",
    "quadruple 1 2: r3c1 r3c2 r4c1 r4c2",
    'formula "a < b": r4c3 r4c4',
  ]);
});

test("sets and plays a rectangle with digits from 0", async ({ user, page }) => {
  await user.open("set");
  await user.click("New grid");
  await page.getByLabel("Size").selectOption("4");
  await page.getByLabel("Columns").selectOption("6");
  await page.getByRole("textbox", { name: "Digits" }).fill("0-5");
  await user.click("Start");
  await expect(page.getByRole("gridcell")).toHaveCount(24);
  await user.enter("r1c1", "0");
  await user.holds("r1c2", "marks 1 2 3 4 5");
  await user.click("Play it");
  await user.sees(/4×6/);
  await user.enter("r1c6", "0");
  await user.sees("Two 0s in row 1");
});
