// Help for a player: hints by degrees, and a check that gives nothing away.

import { aside, bringUp, button, counted, fill, h, iconButton, row } from "../shared/dom.js";
import { discs, tints } from "../shared/figures.js";
import { showLesson } from "../shared/lesson.js";
import { linked, spoken } from "../shared/prose.js";
import { Task } from "../shared/task.js";
import { Walk } from "../shared/walk.js";
import { advised, corrected } from "./moves.js";

/** @import { Board } from "../shared/board.js" */
/** @import { Game } from "./game.js" */
/** @import { Referee } from "./referee.js" */
/** @import { Settings } from "./settings.js" */

const WHOLE_STEP = 4;

/** The button that leads on, which stands beside the title and so is always in view. @param {string} label @param {() => unknown} action */
function lead(label, action) {
  return button(label, action, { class: "primary small" });
}

export class Coach {
  task = new Task();
  #card = h("div", { class: "card stack coach" });
  element = h("div", { class: "stack", "aria-live": "polite" }, this.task.element, this.#card);
  /** @type {Hint | undefined} */
  #hint;
  /** @type {Walk | undefined} */
  walk;
  /** @type {Figure[]} */
  #figures = [];
  #board;
  #settings;
  #onChange;
  #play;

  /** @param {Board} board @param {Settings} settings @param {() => void} onChange @param {(notes: Notes[]) => void} play */
  constructor(board, settings, onChange, play) {
    this.#board = board;
    this.#settings = settings;
    this.#onChange = onChange;
    this.#play = play;
  }

  dismiss() {
    this.task.stop();
    [this.#hint, this.walk, this.#figures] = [undefined, undefined, []];
    if (this.#card.contains(document.activeElement)) this.#board.svg.focus({ preventScroll: true });
    fill(this.#card);
    this.#board.spot([]);
  }

  /** Lays the hint over the player's own cells. @param {Look[]} looks @returns {[Look[], Figure[]]} */
  overlay(looks) {
    const { sheet } = this.#board;
    const { walk } = this;
    const pattern = walk?.step?.pattern ?? this.#hint?.pattern;
    if (!sheet || !pattern) return [looks, this.#figures];
    // Only the cells that the step speaks of get candidates that the player has not written.
    const named = [
      ...pattern.candidates,
      ...pattern.others,
      ...(walk?.step?.remove ?? []),
      ...(walk?.step?.place ?? []),
    ];
    const contents = walk?.contents;
    const cells = new Set(sheet.indicesOf([...named, ...pattern.cells]));
    const shown = looks.map((look, cell) => {
      const digit = contents?.digits[cell] ?? look.digit;
      if (!contents && !cells.has(cell)) return { ...look, lit: 0 };
      const own = named.flatMap((candidate) =>
        sheet.indexOf(candidate) === cell ? candidate[2] : [],
      );
      const marks = contents?.marks[cell] ?? [...new Set([...(look.marks ?? []), ...own])];
      // The step's discs lie where each candidate has its own place.
      if (cells.has(cell)) return { ...look, digit, lit: 0, marks, corner: [], centred: false };
      return { ...look, digit, lit: 0, marks: look.marks?.length ? marks : [] };
    });
    return [shown, walk?.figures ?? this.#figures];
  }

  /** Gives a hint, or one degree more of the last. @param {Game} game */
  hint(game, withMarks = this.#settings.complete) {
    const level = (this.#hint?.level ?? 0) + 1;
    if (level > WHOLE_STEP) return;
    const request = {
      definition: game.sheet.definition,
      position: game.judged(withMarks),
      alphabet:
        this.#board.symbols === "digits"
          ? undefined
          : game.sheet.digits.map((digit) => spoken(this.#board, digit)).join(""),
      level,
      draw: true,
    };
    this.task.run("Looking for a hint", async (ask) => {
      const hint = await ask("hint", request);
      game.markHinted();
      this.#tell(game, hint);
    });
  }

  /** @param {Game} game @param {Hint} hint */
  #tell(game, hint) {
    const board = this.#board;
    const { kind, level, pattern, technique } = hint;
    const isMistake = kind === "mistake";
    this.#hint = hint;
    this.walk =
      kind === "step" && hint.steps.length ? new Walk(board, hint, this.#onChange) : undefined;
    this.#figures = [
      ...tints(
        hint.look.flatMap(({ cells }) => cells),
        "look",
      ),
      ...tints(pattern?.cells ?? [], "tint"),
      ...tints(hint.mistake_cells ?? [], "wash-wrong"),
      ...discs(board.glyphs, pattern?.others ?? [], "other"),
      ...discs(board.glyphs, pattern?.candidates ?? [], "pattern"),
    ];
    const take = () => this.#play((isMistake ? corrected : advised)(game, hint, this.#settings));
    const prove = () => {
      this.walk = new Walk(board, hint, this.#onChange);
      this.#show("Where it leads", lead("Put it right", take), this.walk.element);
      this.walk.reveal();
    };
    const next =
      level < WHOLE_STEP
        ? lead("Tell me more", () => this.hint(game))
        : lead(isMistake ? "Put it right" : "Do it", take);
    const actions = [
      isMistake && hint.steps.length > 0 && button("Show why", prove),
      technique &&
        !this.walk &&
        button("Lesson", () => showLesson(technique, "Lesson"), { icon: "book" }),
    ];
    this.#show(
      kind === "step" ? `Hint ${level} of ${WHOLE_STEP}` : isMistake ? "A mistake" : "No hint",
      (kind === "step" || isMistake) && next,
      this.walk?.element ?? h("p", { class: "sentence" }, linked(board, hint.text)),
      row(actions),
    );
    const cells = [...(hint.mistake_cells ?? []), ...(pattern?.cells ?? [])];
    board.reveal(game.sheet.indicesOf([...cells, ...hint.look.flatMap(({ cells }) => cells)]));
    this.walk?.reveal();
  }

  /** Says how much is wrong, but not where. @param {Game} game @param {Referee} referee */
  check(game, referee) {
    this.dismiss();
    if (!referee.isCurrent)
      return this.#show("Not yet", false, aside("The engine is still at work on this position."));
    if (referee.solved?.status === "none")
      return this.#show("No solution", false, aside("The givens themselves cannot be completed."));
    const [digits, marks] = [
      [...referee.wrong.keys()],
      this.#settings.complete ? referee.mismarked : [],
    ];
    const left = game.digits.slice(0, game.sheet.inside).filter((digit) => !digit).length;
    if (digits.length + marks.length === 0) {
      return this.#show(
        "All is right so far",
        false,
        h("p", {}, `${counted(left, "cell")} to go.`),
      );
    }
    game.markHinted();
    const reveal = () => {
      this.#figures = tints(
        [...digits, ...marks].map((cell) => game.sheet.cells[cell]),
        "wash-wrong",
      );
      const names = [...digits, ...marks].map((cell) => game.sheet.nameOf(cell));
      this.#show(
        "Something is wrong",
        false,
        h("p", {}, linked(this.#board, `Look at ${names.join(", ")}.`)),
      );
      this.#board.reveal([...digits, ...marks]);
    };
    this.#show(
      "Something is wrong",
      lead("Show where", reveal),
      digits.length > 0 &&
        h("p", {}, `${counted(digits.length, "digit")} ${digits.length > 1 ? "are" : "is"} wrong.`),
      marks.length > 0 &&
        h("p", {}, `The centre marks of ${counted(marks.length, "cell")} lack the right digit.`),
    );
  }

  /** @param {string} title @param {HTMLElement | false} next @param {import("../shared/dom.js").Child[]} children */
  #show(title, next, ...children) {
    const hadFocus = this.#card.contains(document.activeElement);
    const close = () => {
      this.dismiss();
      this.#onChange();
    };
    const closer = iconButton("Close the hint", "close", close, { class: "quiet small" });
    fill(
      this.#card,
      h("div", { class: "row spread" }, h("h3", { class: "grows" }, title), next, closer),
      ...children,
    );
    if (hadFocus) (next || closer).focus({ preventScroll: true });
    bringUp(this.#card);
    this.#onChange();
  }
}
