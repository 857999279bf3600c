import { expect, puzzle, test } from "./fixtures.js";

const SHORTZ = puzzle("shortz-301");

/** The whole grid shows, with the first two lines of an element, and at most one keypad. */
async function showsWithGrid(page, element) {
  await expect(element).toBeVisible();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
  const isSeen = (element) => {
    const { left, top, height } = element.getBoundingClientRect();
    const at = (down) => document.elementFromPoint(left + 8, top + down);
    return [3, Math.min(height - 3, 38)].every((down) => element.contains(at(down)));
  };
  await expect.poll(() => element.evaluate(isSeen)).toBe(true);
  expect(await page.getByRole("group", { name: "Digits" }).count()).toBeLessThan(2);
  const size = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { width: scrollWidth, height: scrollHeight };
  });
  expect(size).toEqual(page.viewportSize());
}

for (const [width, height] of [
  [390, 720],
  [320, 568],
  [720, 390],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    const tag = width === 390 ? "@firefox" : [];
    test(
      "the grid and the current sentence show together in every mode",
      { tag },
      async ({ user, page, browserName }) => {
        // Playwright cannot send a touch to Firefox.
        const tap = (part) => (browserName === "firefox" ? part.click() : part.tap());
        await user.open("understand", SHORTZ);
        await showsWithGrid(page, user.verdict);
        await tap(user.button("Next key step"));
        await showsWithGrid(page, page.locator(".step .sentence"));
        await tap(user.cell("r5c5"));
        await tap(user.button("7"));
        await user.sees("Why r5c5 is not 7");
        await showsWithGrid(page, page.locator(".step .sentence"));

        await tap(user.button("Play it"));
        await expect(page.getByRole("grid", { name: "Game" }).getByRole("gridcell")).toHaveCount(
          81,
        );
        await tap(user.button("Hint"));
        for (const level of [1, 2, 3, 4]) {
          await user.sees(`Hint ${level} of 4`);
          await showsWithGrid(page, page.locator(".coach .sentence"));
          await tap(user.button(level < 4 ? "Tell me more" : "Do it"));
        }
        await tap(user.cell("r1c9"));
        await tap(user.button("3"));
        await showsWithGrid(page, page.getByRole("status", { name: "Clash" }));
        await tap(user.button("Check my work"));
        await showsWithGrid(page, page.getByText("1 digit is wrong."));

        await user.open("set", ".".repeat(16));
        await page.getByLabel("Tool", { exact: true }).selectOption("cage");
        await user.drag("r1c1", "r1c2");
        await tap(user.button("3"));
        await tap(user.button("Add"));
        await expect(user.verdict).toHaveText("48 solutions");
        await showsWithGrid(page, user.verdict);
      },
    );
  });
}

test.describe("on a zoomed grid", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test("a pan selects nothing, a tap does, and a hint comes into view", async ({
    user,
    page,
    browserName,
  }) => {
    test.skip(browserName !== "chromium", "only Chromium can be sent a moving finger");
    const digit = (row, column) => "123456789ABCDEFG"[(row * 4 + (row >> 2) + column) % 16];
    const full = Array.from({ length: 256 }, (_, cell) => digit(cell >> 4, cell % 16)).join("");
    await user.open("play", `${full.slice(0, -1)}.`);
    await user.button("Zoom").tap();
    const browser = await page.context().newCDPSession(page);
    for (const [type, x] of [
      ["touchStart", 300],
      ["touchMove", 250],
      ["touchMove", 200],
      ["touchEnd"],
    ])
      await browser.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: x ? [{ x, y: 200 }] : [],
      });
    await expect(user.cell("r1c1")).not.toBeInViewport();
    const selected = page.locator("[aria-selected=true]");
    await expect(selected).toHaveCount(0);
    await user.cell("r3c6").tap();
    await expect(selected).toHaveAttribute("aria-label", /^r3c6,/);

    await expect(user.cell("r16c16")).not.toBeInViewport();
    for (const level of [1, 2, 3, 4]) {
      await user.press("?");
      await user.sees(`Hint ${level} of 4`);
    }
    await expect(user.cell("r16c16")).toBeInViewport({ ratio: 0.9 });
  });
});
