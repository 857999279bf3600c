import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

// Small, because axe takes its time over each cell. It has several solutions.
const KILLER = "ninefold 1\nsize: 4\ngivens: 1..4............\ncage 7: r2c1 r2c2";

async function audit(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  expect(found).toEqual([]);
  const tooWide = (elements) =>
    document.documentElement.scrollWidth > innerWidth
      ? elements
          .filter((element) => element.getBoundingClientRect().right > innerWidth)
          .map((element) => element.outerHTML.slice(0, 80))
      : "nothing";
  expect(await page.locator("body *").evaluateAll(tooWide)).toBe("nothing");
}

const SCREENS = {
  "a light desktop": { colorScheme: "light" },
  "a dark phone": { colorScheme: "dark", viewport: { width: 360, height: 740 }, hasTouch: true },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(`on ${name}`, () => {
    test.use(screen);

    test("axe finds nothing in any mode, and nothing is too wide", async ({ user, page }) => {
      await user.open("understand", KILLER);
      await user.sees("Repairs");
      await audit(page);
      await user.choose("Steps");
      await user.click("Next step");
      await user.cell("r3c3").click();
      await audit(page);

      await user.click("Set from it");
      await page.getByLabel("Tool", { exact: true }).selectOption("cage");
      await page.locator("summary", { hasText: "Rules" }).click();
      await user.sees("can still take");
      await audit(page);

      await user.click("Play it");
      await user.sees("Any of them wins");
      for (const target of [
        user.cell("r3c3"),
        page.getByRole("button", { name: "1", exact: true }),
      ]) {
        await (screen.hasTouch ? target.tap() : target.click());
      }
      await user.holds("r3c3", "1");
      await user.click("Hint");
      await user.sees("Tell me more");
      await page.getByText("Settings").click();
      await audit(page);
      for (const name of ["Open", "Games"]) {
        await user.click(name);
        await audit(page);
        await user.click("Close");
      }
      await user.click("Export");
      await expect(page.getByRole("button", { name: "Download" })).toBeEnabled();
      await audit(page);
    });
  });
}
