// `release/` holds what the page of release 0.1.0 stored and exported, as it wrote it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, puzzle, test } from "./fixtures.js";

const path = (name) => join(import.meta.dirname, "release", `${name}.json`);
const [STORAGE, LINKS] = ["storage", "links"].map((name) =>
  JSON.parse(readFileSync(path(name), "utf8")),
);

async function asLeft(user, mode) {
  await user.becomeStranger();
  await user.page.evaluate((all) => {
    for (const [name, values] of Object.entries(all)) Object.assign(window[name], values);
  }, STORAGE);
  await user.open(mode);
}

/** What each of the saved files and links must show. */
const SHOWS = {
  async game(user, [five, six, two] = "562") {
    await user.sees("Shortz 301");
    await user.holds("r1c1", six);
    await user.holds("r2c1", five);
    await user.holds("r2c2", `marks ${two}`);
    await expect(user.page.locator('.washes [style*="wash-yellow"]')).toHaveCount(3);
    await expect(user.page.getByRole("timer")).not.toHaveText(/^0:0[0-2]/);
  },
  async finished(user) {
    await user.sees(/Solved in 0:\d\d/);
  },
  async explained(user) {
    await expect(user.page.getByRole("heading", { name: "Fridell" })).toBeVisible();
    expect(await user.grid()).toBe(puzzle("fridell"));
  },
  async draft(user) {
    await user.sees("Small killer");
    await user.sees("4×4 killer, thermometer, 1 given");
    await expect(user.page.getByLabel("Author")).toHaveValue("A setter");
  },
};

test("stored games open with their undo, redo, bookmark and settings @site @firefox", async ({
  user,
  page,
}) => {
  await asLeft(user, "play");
  await SHOWS.game(user, "EFB");
  // A second start finds records, and makes no more.
  await page.reload();
  await user.click("Redo");
  await user.holds("r1c5", "G");
  await user.enter("r2c1", "Backspace");
  await user.holds("r2c2", "marks B E");
  await user.click("Back to bookmark");
  await user.holds("r1c1", "empty");
  await user.press(...Array(8).fill("Control+z"));
  await user.holds("r2c2", "empty");
  await expect(user.button("Undo")).toBeDisabled();

  await expect(page.getByLabel("Show mistakes")).toHaveValue("30");
  await expect(page.getByLabel("Highlight all places")).not.toBeChecked();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await user.click("New game");
  await expect(page.getByLabel("Size")).toHaveValue("4");
  await user.click("Close");
  await user.click("Best times");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/^0:\d\d/]);
  await user.click("Close");
  await user.click("Games");
  const stored = Object.keys(STORAGE.localStorage).filter((key) => key.includes(".game."));
  const games = page.getByRole("list", { name: "Games" }).getByRole("listitem");
  await expect(games).toHaveCount(stored.length);
  await games.filter({ hasText: "solved in" }).getByRole("button", { name: /^Open/ }).click();
  await SHOWS.finished(user);
});

test("the stored draft, puzzle and techniques open", async ({ user, page }) => {
  await asLeft(user, "set");
  await SHOWS.draft(user);
  await user.sees("region 1 has 5 cells");
  await page.getByRole("link", { name: "Understand" }).click();
  await SHOWS.explained(user);
  await user.choose("Techniques");
  await expect(page.locator("summary", { hasText: "Fish" })).toContainText("0 of");
});

for (const [name, shows] of Object.entries(SHOWS)) {
  test(`the link and the file “${name}” open`, async ({ user, page }) => {
    await page.goto(`./${LINKS[name]}`);
    await shows(user);
    await user.becomeStranger();
    await user.open(name === "draft" ? "set" : "understand");
    await user.openFile(path(name));
    await shows(user);
  });
}
