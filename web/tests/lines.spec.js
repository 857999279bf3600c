// What the page lights for each line of each technique's example. It needs no browser.

import { figuresAt } from "../page/shared/step.js";
import { expect, puzzle, test } from "./fixtures.js";

/** With these, a disc's centre tells its candidate. */
const GLYPHS = { pitch: 0, places: Array.from({ length: 25 }, (_, at) => [1 + (at + 1) / 100, 1]) };

/** The candidates that a line shows as true, after all the lines before it. */
function litBy(lines, at) {
  return figuresAt(GLYPHS, lines.slice(0, at + 1))
    .filter(({ fill }) => fill === "pattern")
    .map(({ centre: [x, y] }) => String([y, Math.floor(x), Math.round((x % 1) * 100)]));
}

test("every line of every technique lights what it concludes", async ({ request, isStatic }) => {
  test.skip(isStatic);
  const ask = async (job, data) => (await request.post(`api/v1/${job}`, { data })).json();
  const steps = (await ask("explain", { input: puzzle("inkala-2012") })).steps;
  for (const { id } of (await ask("catalog")).techniques)
    steps.push(...(await ask("lesson", { technique: id })).steps);

  const checked = { lines: 0, groups: 0 };
  for (const { technique, lines = [], pattern } of steps) {
    const lit = lines.map((_, at) => litBy(lines, at));
    lines.forEach(({ text, place = [], one_of = [], remove = [], cells = [] }, at) => {
      const concluded = [...place, ...one_of].map(String);
      expect(new Set(lit[at]), `${technique}: ${text}`).toEqual(new Set(concluded));
      // A line that finds a digit's place in a house or a set must say where.
      if (/(is|hold the \w) in r\d+c\d+( or r\d+c\d+|, r\d+c\d+)*\.$/.test(text))
        expect(concluded.length + remove.length + cells.length, text).toBeGreaterThan(
          remove.length,
        );
      checked.lines++;
    });
    for (const { to } of pattern.links.filter(({ strong }) => strong && lines.length > 0)) {
      const isLit = lit.some((shown) => to.every((candidate) => shown.includes(String(candidate))));
      expect(isLit, `${technique}: no line lights ${to.join(" ")}`).toBe(true);
      if (to.length > 1) checked.groups++;
    }
  }
  expect(checked.lines).toBeGreaterThan(100);
  expect(checked.groups).toBeGreaterThan(3);
});
