// The choice of a new game.

import { button, capital, checkbox, dialog, field, h, row, select } from "../shared/dom.js";
import { ruleName } from "../shared/heading.js";
import { shapeFields } from "../shared/shape.js";
import { local } from "../store/storage.js";
import { Task } from "../shared/task.js";

/** @typedef {{grade?: string, size?: number, layout?: string, rules?: string}} Wish */

const COMMON =
  "killer jigsaw diagonal windoku greater-than consecutive odd-even kropki thermometer arrow xv anti-knight".split(
    " ",
  );

/** @returns {Wish} */
export function lastWish() {
  return local.read("wish")?.wish ?? { grade: "easy" };
}

/** @param {Catalog} catalog @param {(generated: Reports["generate"]) => void} start */
export function chooseGame(catalog, start) {
  const last = lastWish();
  const shape = shapeFields(catalog, last);
  const grade = select(
    [...catalog.grades, ""].map((id) => [id, capital(id) || "Any"]),
    last.grade ?? "",
  );
  const rules = new Set(last.rules?.split(","));
  const task = new Task();
  const generate = () =>
    task.run("Making a puzzle", async (ask) => {
      const wish = {
        ...shape.read(),
        grade: grade.value || undefined,
        rules: [...rules].join() || undefined,
      };
      const generated = await ask("generate", wish);
      local.write("wish", { wish });
      element.close();
      start(generated);
    });
  /** @param {string} legend @param {string[]} some */
  const boxes = (legend, some) =>
    h(
      "div",
      { class: "columns", role: "group", "aria-label": legend },
      some.map((rule) => {
        const box = checkbox(ruleName(rule), rules.has(rule), (on) =>
          rules[on ? "add" : "delete"](rule),
        );
        box.title = catalog.rules.find(({ id }) => id === rule)?.summary ?? "";
        return box;
      }),
    );
  const others = catalog.generated_rules.filter((rule) => !COMMON.includes(rule)).sort();
  const more = h(
    "details",
    { open: others.some((rule) => rules.has(rule)) },
    h("summary", {}, "More rules"),
    boxes("More rules", others),
  );
  const go = button("Start", generate, { class: "primary" });
  const element = dialog(
    "New game",
    row(field("Grade", grade), ...shape.fields),
    boxes("Rules", COMMON),
    more,
    task.element,
    go,
  );
  go.focus();
  element.addEventListener("close", () => task.stop());
}
