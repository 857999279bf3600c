// A technique, taught on an example.

import { Board } from "./board.js";
import { aside, capital, dialog, fill, h } from "./dom.js";
import { contentsAfter } from "./film.js";
import { rulesInWords } from "./heading.js";
import { Sheet } from "./sheet.js";
import { tellStep } from "./step.js";
import { Task } from "./task.js";

/** @param {string} technique @param {string} name */
export function showLesson(technique, name) {
  const [task, body] = [new Task(), h("div", { class: "lesson" })];
  const element = dialog(name, task.element, body);
  element.classList.add("wide");
  element.addEventListener("close", () => task.stop());
  task.run("Finding an example", async (ask) => {
    const lesson = await ask("lesson", { technique, draw: true });
    const sheet = await Sheet.read(ask, { definition: lesson.definition });
    const board = new Board(`An example of ${name}`, true);
    const { digits, marks } = contentsAfter(lesson.film, 0);
    const show = (figures = lesson.film.frames[0].figures) =>
      board.show(sheet.looks(digits, marks), figures);
    board.setSheet(sheet);
    show();
    const words = h(
      "div",
      { class: "stack" },
      aside(`${capital(lesson.family)} · ${lesson.grade}`),
      h("p", { class: "sentence" }, lesson.lesson),
      h("h3", {}, "In this grid"),
      ...rulesInWords(sheet, await ask("catalog")),
      ...tellStep(board, lesson.steps[0], show),
    );
    fill(body, board.element, words);
  });
}
