// One step in words. The lines of a chain or a trial unfold as a tree.

import { aside, h } from "./dom.js";
import { discs } from "./figures.js";
import { linked } from "./prose.js";

/** @import { Board } from "./board.js" */
/** @typedef {{line: Line, children: Branch[]}} Branch */

/** A tree with more lines starts folded. */
const MOST_UNFOLDED = 12;

/** @param {Line[]} lines */
function branches(lines) {
  /** @type {Branch[]} */
  const roots = [];
  /** @type {Branch[]} */
  const open = [];
  for (const line of lines) {
    while ((open.at(-1)?.line.depth ?? -1) >= line.depth) open.pop();
    const branch = { line, children: [] };
    (open.at(-1)?.children ?? roots).push(branch);
    open.push(branch);
  }
  return roots;
}

/**
 * @param {Board} board
 * @param {Step} step
 * @param {(figures?: Figure[]) => void} preview Shows a line's figures in place of the step's.
 */
export function tellStep(board, step, preview) {
  const lines = step.lines ?? [];

  /** What is known at the last of these lines. @param {Line[]} path */
  const figuresAt = (path) =>
    path.flatMap(({ place = [], remove = [] }, at) => [
      ...discs(board.glyphs, remove, "removed"),
      ...discs(board.glyphs, place, at === path.length - 1 ? "pattern" : "other"),
    ]);

  /** @param {Branch[]} siblings @param {Line[]} above @returns {HTMLElement} */
  const list = (siblings, above) => {
    const known = [...above];
    const items = siblings.map(({ line, children }) => {
      const path = [...known, line];
      // A branch is headed by what holds only inside it, or by what holds only after it.
      const isAssumed = children.length > 0 && line.text.startsWith("Suppose");
      const inside = isAssumed ? path : [...known];
      if (!isAssumed) known.push(line);
      const [show, hide] = [() => preview(figuresAt(path)), () => preview()];
      const events = { onpointerenter: show, onfocus: show, onpointerleave: hide, onblur: hide };
      const words = linked(board, line.text);
      if (children.length === 0) return h("li", {}, h("p", { tabindex: 0, ...events }, words));
      const details = h("details", {}, h("summary", events, words));
      const unfold = () =>
        details.childElementCount === 1 && details.append(list(children, inside));
      details.addEventListener("toggle", unfold);
      details.open = lines.length <= MOST_UNFOLDED;
      if (details.open) unfold();
      return h("li", {}, details);
    });
    return h("ol", { class: "tree" }, items);
  };

  return [
    h("p", { class: "sentence" }, linked(board, step.text)),
    lines.length > 0 && list(branches(lines), []),
    step.notation && h("p", { class: "notation" }, linked(board, step.notation)),
    step.assumes_unique && aside("This step holds only if the puzzle has one solution."),
  ];
}
