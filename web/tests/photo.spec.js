import { User, expect, puzzle, test } from "./fixtures.js";

const SHORTZ = puzzle("shortz-301");

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

/** The dialog, which has a grid, a keypad and a verdict of its own. */
const reviewer = (page) => new User(page.getByRole("dialog"));

test("a photo is taken, dropped or pasted, corrected and played", async ({ user, page }) => {
  await user.open("play", puzzle("fridell"));
  const [photo, review] = [await user.photograph(SHORTZ), reviewer(page)];
  for (const way of ["drop", "paste"]) {
    await user.bring(way, photo);
    await expect.poll(() => review.grid()).toBe(SHORTZ);
    await review.click("Close");
  }
  expect(await user.grid()).toBe(puzzle("fridell"));

  await user.click("Open");
  await page.locator("[capture]").setInputFiles(photo);
  await expect(review.verdict).toContainText("One solution");
  for (const part of [page.getByRole("dialog").locator("canvas"), review.button("Use this puzzle")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await review.cell("r1c1").tap();
  await review.button("6").tap();
  await review.button("Make it my entry").tap();
  await review.button("Use this puzzle").tap();
  await expect.poll(() => user.grid()).toBe(`6${SHORTZ.slice(1)}`);
  await page.reload();
  await user.holds("r1c1", "6");
});

test("one tap settles each doubtful cell", async ({ user, page, isStatic }) => {
  test.skip(isStatic, "the doubts are put into the server's answer");
  await page.route("**/photo", async (route) => {
    const headers = { accept: "application/json" };
    const json = await (await route.fetch({ headers })).json();
    for (const at of [0, 1]) Object.assign(json.cells[at], { digit: 8, doubtful: true });
    await route.fulfill({ json });
  });
  await user.open("understand", puzzle("fridell"));
  await user.openFile(await user.photograph(SHORTZ));
  const review = reviewer(page);
  await review.sees("2 cells in doubt");
  await review.button("Erase").tap();
  await review.sees("1 cell in doubt");
  await review.button(SHORTZ[1]).tap();
  await expect(review.verdict).toContainText("One solution");
  await review.button("Use this puzzle").tap();
  await expect.poll(() => user.grid()).toBe(SHORTZ);
});

test("a picture without a grid, and a damaged one, are refused", async ({ user, page }) => {
  await user.open("understand", SHORTZ);
  const buffer = await page.getByRole("banner").screenshot();
  await user.bring("drop", { name: "header.png", mimeType: "image/png", buffer });
  await expect(page.getByRole("alert").filter({ hasText: /grid/ })).toBeVisible();
  await user.click("Close");
  await user.openFile({ name: "cut.png", mimeType: "image/png", buffer: buffer.subarray(0, 20) });
  await user.sees(/this picture is damaged/i);
});
