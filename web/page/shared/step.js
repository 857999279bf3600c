// One step in words. The lines of a chain or a trial unfold as a tree.

import { aside, h } from "./dom.js";
import { discs, tints } from "./figures.js";
import { linked, pointing } from "./prose.js";

/** @import { Board } from "./board.js" */
/** @typedef {{line: Line, children: Branch[]}} Branch */

/** A tree with more lines starts folded. */
const MOST_UNFOLDED = 12;
/** A trial with more lines is a search, and no reason that a person would give. */
const MOST_READABLE = 60;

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

/** What is known at the last of some lines, and on top of it what that line concludes. @param {Glyphs} glyphs @param {Line[]} path */
export function figuresAt(glyphs, path) {
  const { cells = [], place = [], one_of = [] } = path[path.length - 1];
  /** @type {Map<string, Figure>} */
  const latest = new Map();
  /** @param {Candidate[] | undefined} candidates @param {string} paint */
  const mark = (candidates = [], paint) =>
    discs(glyphs, candidates, paint).forEach((disc, at) => latest.set(`${candidates[at]}`, disc));
  for (const line of path) {
    mark(line.one_of, "other");
    mark(line.remove, "removed");
    mark(line.place, "other");
  }
  mark([...place, ...one_of], "pattern");
  return [...tints(cells, "tint"), ...latest.values()];
}

/** @param {Board} board @param {Fact} fact @param {string} text */
function factLine(board, { cells }, text) {
  const lit = pointing(board, board.sheet?.indicesOf(cells) ?? []);
  return h("p", { class: "fact", ...lit }, linked(board, text));
}

/**
 * @param {Board} board
 * @param {Step} step
 * @param {(figures?: Figure[]) => void} preview Shows a line's figures in place of the step's.
 * @param {Fact[]} [earlier] The facts of the steps before, which this one may cite.
 */
export function tellStep(board, step, preview, earlier = []) {
  const lines = step.lines ?? [];

  /** @param {Branch[]} siblings @param {Line[]} above @returns {HTMLElement} */
  const list = (siblings, above) => {
    const known = [...above];
    const items = siblings.map(({ line, children }) => {
      const path = [...known, line];
      // A branch is headed by what holds only inside it, or by what holds only after it.
      const isAssumed = children.length > 0 && line.text.startsWith("Suppose");
      const inside = isAssumed ? path : [...known];
      if (!isAssumed) known.push(line);
      const [show, hide] = [() => preview(figuresAt(board.glyphs, path)), () => preview()];
      /** A finger leaves as soon as it lifts. @param {PointerEvent} event */
      const leave = ({ pointerType }) => pointerType === "mouse" && hide();
      const { place = [], one_of = [], remove = [] } = line;
      const reveal = () =>
        board.reveal(board.sheet?.indicesOf([...place, ...one_of, ...remove]) ?? []);
      const events = {
        onpointerenter: show,
        onfocus: show,
        onpointerleave: leave,
        onblur: hide,
        onclick: reveal,
      };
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
    ...(step.facts ?? []).map((fact) => factLine(board, fact, fact.text)),
    h("p", { class: "sentence" }, linked(board, step.text)),
    ...earlier
      .filter(({ name }) => step.cites?.includes(name))
      .map((fact) => factLine(board, fact, `From before: ${fact.text}`)),
    lines.length > MOST_READABLE &&
      aside(`No short reason was found: this trial has ${lines.length} lines.`),
    lines.length > 0 && list(branches(lines), []),
    step.notation && h("p", { class: "notation" }, linked(board, step.notation)),
    step.assumes_unique && aside("This step holds only if the puzzle has one solution."),
  ];
}
