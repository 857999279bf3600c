// Nothing is lost: to a reload, an export, a link or another tab.

import { readFileSync } from "node:fs";
import { User, expect, puzzle, test } from "./fixtures.js";
import { run } from "./server.js";

const SHORTZ = puzzle("shortz-301");

/** Checks the work after a reload, and in a browser that has only its link or its file. */
async function survives(user, check) {
  const { page } = user;
  const { withWork, file } = await user.exported();
  const fromFile = async () => {
    await user.open("understand");
    await user.openFile(file);
  };
  await page.reload();
  await check();
  for (const open of [() => page.goto(withWork), fromFile]) {
    await user.becomeStranger();
    await open();
    await check();
  }
  return { withWork, file };
}

test("a game keeps its bookmark, undo, redo, and the marks under a digit", async ({
  user,
  page,
}) => {
  await user.open("play", SHORTZ);
  await user.drag("r1c1", "r2c1");
  await user.press("Control+Digit7", "Control+Digit6", "Shift+Digit2");
  await user.click("Bookmark");
  await user.enter("r1c1", "7");
  await user.enter("r3c1", "8", "Control+z");
  const { withWork, file } = await survives(user, async () => {
    await user.holds("r1c1", "7");
    await user.holds("r2c1", "marks 6, corner 2");
    await user.click("Redo");
    await user.holds("r3c1", "8");
    await user.enter("r1c1", "Backspace");
    for (const cell of ["r1c1", "r2c1"]) await user.holds(cell, "marks 6 7, corner 2");
    await user.click("Back to bookmark");
    await user.holds("r3c1", "empty");
    await user.press(...Array(7).fill("Control+z"));
    await user.holds("r1c1", "empty");
    await expect(user.button("Undo")).toBeDisabled();
  });
  expect(JSON.parse(run("hint", "--json", file)).mistake_cells).toContainEqual([1, 1]);

  await page.goto(withWork.slice(0, -9));
  await user.sees("This link is damaged");
  const saved = JSON.parse(readFileSync(file, "utf8"));
  saved.page.edits[0] = [[["notes", 0, "entry"], 99, null]];
  await user.drop(JSON.stringify(saved));
  await user.sees("The saved work is damaged");
});

test("a draft keeps its undo, comment and unfinished regions", async ({ user, page }) => {
  await user.open("set", ".".repeat(16));
  await user.enter("r1c1", "1");
  await user.click("Regions");
  await user.drag("r1c2", "r1c3");
  await user.sees("region 1 has 5 cells");
  await page.getByText("Title, author and comment").click();
  await page.getByLabel("Comment").fill("For Sunday");
  await survives(user, async () => {
    await user.sees("region 1 has 5 cells");
    await expect(page.getByLabel("Comment")).toHaveValue("For Sunday");
    await user.click("Undo");
    await expect(user.verdict).toHaveText("72 solutions");
    await user.click("Undo");
    await expect(user.verdict).toHaveText("288 solutions");
    await expect(page.getByLabel("Comment")).toHaveValue("For Sunday");
  });
});

test("no link, new grid or other tab replaces a draft", async ({ user, page, context }) => {
  await user.open("set", "ninefold 1\ntitle: First\nsize: 4");
  await user.enter("r1c1", "1");
  const other = new User(await context.newPage());
  await other.open("set");
  await other.enter("r4c4", "2");
  await user.holds("r4c4", "2, given");
  await other.page.close();

  await user.open("set", "4..............3");
  await user.holds("r1c1", "4, given");
  await user.click("New grid");
  await user.click("Start");
  await expect(user.cell("r9c9")).toBeVisible();
  await page.reload();
  await user.click("Drafts");
  await expect(page.getByRole("list", { name: "Drafts" }).locator("strong")).toHaveText([
    "Draft 3",
    "Draft 2",
    "First",
  ]);
  await user.click("Open First");
  await user.holds("r1c1", "1, given");
  await user.holds("r4c4", "2, given");
});

test("prose rules stay with the verdict, and so does their warning", async ({ user, page }) => {
  const ruleset = "Normal rules apply. Cells a knight's move apart may not hold the same digit.";
  const grid = Array(4).fill(Array(4).fill({}));
  await user.open("understand", JSON.stringify({ size: 4, grid, ruleset }));
  await survives(user, async () => {
    await user.sees(ruleset);
    await expect(user.button("Warning")).toBeVisible();
  });
  await user.click("Export");
  await expect(page.getByLabel("Exported text")).toHaveValue(/knight's move/);
  await user.click("Close");
  for (const [mode, next] of [
    ["set", "Set from it"],
    ["play", "Play it"],
  ]) {
    await user.click(next);
    await expect(page.locator(`.${mode} p.warning`)).toBeVisible();
    await page.reload();
    await expect(page.locator(`.${mode} p.warning`)).toBeVisible();
  }
});

test("the place in a file and in its steps is kept", async ({ user }) => {
  await user.open("understand");
  await user.drop(`${SHORTZ}\n${puzzle("forced-only")}`);
  await user.click("Next puzzle");
  await user.holds("r1c1", "3, given");
  await user.click("Next step");
  await user.click("Next step");
  await survives(user, async () => {
    await user.sees("Puzzle 2");
    await user.sees(/^2 of \d+/);
  });
});

test("full storage is told, and the game goes on", async ({ user, page }) => {
  await user.open("play", SHORTZ);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await user.enter("r1c1", "6");
  await user.sees("The browser's storage is full");
  await user.enter("r2c1", "5", "Control+z");
  await user.holds("r1c1", "6");
  await user.holds("r2c1", "empty");
});
