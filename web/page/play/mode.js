// Play: a game, with its tools, its clock and its help.

import { Board } from "../shared/board.js";
import { Choice, aside, button, fill, h, iconButton, row } from "../shared/dom.js";
import { FIRST_OF_SEVERAL, readAsking } from "../shared/doubts.js";
import { heading, rulesInWords } from "../shared/heading.js";
import { COLOURS, Keypad } from "../shared/keypad.js";
import { digitKey, historyKey, isEraseKey } from "../shared/keys.js";
import { notify } from "../shared/notices.js";
import { Sheet } from "../shared/sheet.js";
import { perTab } from "../shared/store.js";
import { Task } from "../shared/task.js";
import { Clock, timeText } from "./clock.js";
import { Coach } from "./coach.js";
import { Game, storedGames } from "./game.js";
import { looksOf } from "./looks.js";
import { erased, filled, toggled, unmarked } from "./moves.js";
import { chooseGame, lastWish } from "./new-game.js";
import { score, showGames, showScores, standing } from "./records.js";
import { Referee } from "./referee.js";
import { readSettings, settingsCard } from "./settings.js";

/** @import { Notes, Stored } from "./game.js" */

/** @type {[string, string][]} */
const TOOLS = [
  ["digit", "Digit"],
  ["mark", "Pencil"],
  ["colour", "Colour"],
];
/** A game does not wait longer for the grade that its time is filed under. */
const GRADING_SECONDS = 1;

/** @implements {Mode} */
export class Play {
  #app;
  /** @type {Game | undefined} */
  #game;
  /** @type {Referee | undefined} */
  #referee;
  #isShown = false;
  #isPaused = false;
  /** The digit to highlight while no selected cell has one. */
  #lit = 0;
  #nextMistake = 0;

  #settings = readSettings();
  #board = new Board("Game");
  #clock = new Clock();
  #loading = new Task();
  #coach = new Coach(
    this.#board,
    this.#settings,
    () => this.#draw(),
    (notes) => this.#play(() => notes),
  );
  #tool = new Choice("Tool", TOOLS, () => this.#draw());
  #keypad = new Keypad(this.#board, {
    press: (digit) => this.#press(digit),
    erase: () => this.#erase(),
    travel: (way) => this.#travel(way),
  });
  #heading = h("div", { class: "heading" });
  #rules = h("div", { class: "rules" });
  #checking = h("div", { class: "stack" });
  #result = h("div", { class: "card stack won", role: "status" });
  #cover = h(
    "div",
    { class: "cover", hidden: true },
    button("Resume", () => this.#pause(false), { icon: "resume", class: "primary" }),
  );
  #back = button(
    "Back to bookmark",
    () => this.#play(({ state }) => state.bookmark ?? state.notes),
    { class: "small" },
  );

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const board = this.#board;
    board.selection.onChange = () => {
      this.#lit = 0;
      this.#draw();
    };
    board.element.append(this.#cover);
    const pause = iconButton("Pause", "pause", () => this.#pause(!this.#isPaused), {
      class: "quiet",
    });
    this.element = h(
      "div",
      { class: "mode play" },
      h(
        "div",
        { class: "stage" },
        h(
          "div",
          { class: "row spread bar" },
          this.#heading,
          row(this.#clock.element, pause, board.zoom),
        ),
        board.element,
      ),
      this.#panel(),
    );
    document.addEventListener("visibilitychange", () => this.#runClock());
    addEventListener("storage", ({ key }) => {
      if (this.#game && key?.endsWith(this.#game.state.id) && this.#game.catchUp()) this.#moved();
    });
  }

  #panel() {
    /** @param {string} label @param {() => unknown} action */
    const small = (label, action) => button(label, action, { class: "small" });
    const check = () => this.#game && this.#referee && this.#coach.check(this.#game, this.#referee);
    const restart = () =>
      this.#play((game) => {
        /** @type {Notes[]} */
        const blank = game.state.notes.map(() => [0, [], 0]);
        return this.#settings.fills ? filled(game, blank) : blank;
      });
    return h(
      "div",
      { class: "panel" },
      this.#loading.element,
      this.#result,
      h("div", { class: "stack controls" }, this.#tool.element, this.#keypad.element),
      h(
        "div",
        { class: "row even" },
        button("Hint", () => this.#hint(), { icon: "hint" }),
        button("Check my work", check, { icon: "check" }),
      ),
      this.#checking,
      this.#coach.element,
      this.#rules,
      h(
        "div",
        { class: "row even" },
        button("New game", () => this.#choose(), { icon: "plus", class: "primary" }),
        button("Games", () => showGames(this.#game?.state.id, (stored) => this.#resume(stored))),
        button("Best times", showScores),
      ),
      h(
        "div",
        { class: "pairs" },
        small("Fill marks", () => this.#play(filled)),
        small("Clear marks", () => this.#play(unmarked)),
        small("Bookmark", () => this.#bookmark()),
        this.#back,
        small("Start over", restart),
        small("Explain from here", () => this.#explain()),
      ),
      settingsCard(this.#settings, ({ fills }) => {
        if (this.#game) this.#board.setSheet(this.#game.sheet, this.#settings.symbols);
        if (fills) this.#play(filled);
        this.#coach.dismiss();
        this.#draw();
      }),
    );
  }

  get #tasks() {
    return [this.#loading, this.#coach.task, ...(this.#referee ? [this.#referee.task] : [])];
  }

  /** @param {Source} [source] @param {Progress} [progress] */
  enter(source, progress) {
    this.#isShown = true;
    this.#tasks.forEach((task) => task.resume());
    this.#runClock();
    if (source) return this.#start(source, progress);
    if (this.#game) return;
    const games = storedGames();
    const stored = games.find(({ id }) => id === perTab.read("playing")?.id) ?? games[0];
    if (stored) return this.#resume(stored);
    this.#loading.run("Making a puzzle", async (ask) =>
      this.#startNew(await ask("generate", lastWish())),
    );
  }

  leave() {
    this.#isShown = false;
    this.#tasks.forEach((task) => task.suspend());
    this.#runClock();
  }

  snapshot() {
    const game = this.#game;
    const { symbols } = this.#settings;
    return (
      game && {
        source: { ...game.state.source, position: game.position() },
        progress: game.progress,
        symbols,
      }
    );
  }

  #choose() {
    chooseGame(this.#app.catalog, (generated) => this.#startNew(generated));
  }

  /** @param {Reports["generate"]} generated */
  #startNew({ definition, grade }) {
    this.#start({ definition }, undefined, grade);
  }

  /** @param {Source} source @param {Progress} [progress] @param {string | null} [known] The grade. */
  #start(source, progress, known) {
    this.#loading.run("Opening the puzzle", async (ask) => {
      const sheet = await readAsking(ask, source);
      if (sheet.read.more) notify(FIRST_OF_SEVERAL);
      const grade =
        known ??
        (await ask("rate", { definition: sheet.definition, timeout: GRADING_SECONDS })).grade;
      this.#adopt(Game.start(sheet, sheet.kind(this.#app.catalog), grade, progress));
      // A puzzle that lists its candidates shows them as marks.
      if (this.#settings.fills || sheet.definition.candidates) this.#play(filled);
    });
  }

  /** @param {Stored} stored */
  #resume(stored) {
    this.#loading.run("Opening the game", async (ask) => {
      const game = new Game(await Sheet.read(ask, stored.source), stored);
      game.catchUp();
      this.#adopt(game);
    });
  }

  /** @param {Game} game */
  #adopt(game) {
    const remember = () => perTab.write("playing", { id: game.state.id });
    remember();
    game.onFork = () => {
      remember();
      notify("Another tab has played this game too, so this one goes on as a copy.");
    };
    this.#referee?.task.stop();
    this.#game = game;
    this.#referee = new Referee(game, () => this.#judged());
    this.#board.setSheet(game.sheet, this.#settings.symbols);
    this.#board.selection.set([]);
    fill(this.#heading, heading(game.sheet, this.#app.catalog, game.state.grade));
    fill(this.#rules, rulesInWords(game.sheet, this.#app.catalog));
    fill(this.#checking, this.#referee.task.element);
    this.#pause(false);
    this.#moved();
  }

  #runClock() {
    const runs =
      this.#isShown && !this.#isPaused && !document.hidden && !this.#game?.state.finished;
    this.#clock.follow(this.#game, runs);
  }

  /** @param {boolean} isPaused */
  #pause(isPaused) {
    const hadFocus = this.#cover.contains(document.activeElement);
    this.#isPaused = isPaused;
    this.#cover.hidden = !isPaused;
    this.#board.element.classList.toggle("paused", isPaused);
    if (hadFocus) this.#board.svg.focus();
    this.#runClock();
  }

  /** @param {(game: Game) => Notes[]} move */
  #play(move) {
    if (!this.#game || this.#isPaused) return;
    this.#game.play(move(this.#game));
    this.#moved();
  }

  /** @param {number} way */
  #travel(way) {
    if (this.#isPaused) return;
    this.#game?.travel(way);
    this.#moved();
  }

  /** @param {number} digit */
  #press(digit, tool = this.#tool.value) {
    const cells = this.#board.selection.targets;
    if (tool === "colour" && digit > COLOURS.length) return;
    if (cells.some((cell) => tool === "colour" || !this.#game?.sheet.givens[cell])) {
      this.#lit = 0;
      return this.#play((game) => toggled(game, tool, cells, digit, this.#settings));
    }
    this.#lit = this.#lit === digit ? 0 : digit;
    this.#draw();
  }

  #erase() {
    this.#play((game) =>
      erased(game, this.#tool.value, this.#board.selection.targets, this.#settings),
    );
  }

  #hint() {
    if (this.#game && !this.#isPaused) this.#coach.hint(this.#game);
  }

  #bookmark() {
    if (!this.#game) return;
    this.#game.state.bookmark = this.#game.state.notes;
    this.#game.save();
    notify("This position is bookmarked.");
    this.#draw();
  }

  #explain() {
    const game = this.#game;
    game?.markHinted();
    if (game)
      this.#app.go("understand", {
        ...game.state.source,
        position: game.position(this.#settings.complete),
      });
  }

  #moved() {
    this.#coach.dismiss();
    this.#referee?.judge();
    if (!this.#referee?.isCurrent) this.#draw();
  }

  #judged() {
    const game = this.#game;
    if (game && this.#referee?.isWon && !game.state.finished) {
      game.state.finished = true;
      this.#runClock();
      game.saveTally();
      score(game.state);
      this.#board.selection.set([]);
    }
    if (game?.state.finished) this.#runClock();
    this.#draw();
  }

  /** The mistakes that are due, by the player's setting. */
  #shownMistakes() {
    const { delay } = this.#settings;
    clearTimeout(this.#nextMistake);
    const waits = [...(delay < 0 ? [] : (this.#referee?.wrong ?? []))]
      .filter(([cell, { digit }]) => this.#game?.state.notes[cell][0] === digit)
      .map(([cell, { since }]) => ({ cell, wait: since + delay * 1000 - Date.now() }));
    const later = waits.map(({ wait }) => wait).filter((wait) => wait > 0);
    if (later.length) this.#nextMistake = setTimeout(() => this.#draw(), Math.min(...later));
    if (later.length < waits.length) this.#game?.markHinted();
    return waits.filter(({ wait }) => wait <= 0).map(({ cell }) => cell);
  }

  #draw() {
    const game = this.#game;
    if (!game) return;
    const { digits, sheet, state } = game;
    const selected = this.#board.selection.cells;
    const lit =
      this.#lit || (this.#settings.highlights && selected.length === 1 ? digits[selected[0]] : 0);
    const looks = looksOf(game, this.#settings, { selected, lit, wrong: this.#shownMistakes() });
    this.#board.show(...this.#coach.overlay(looks));
    const isUsedUp = (/** @type {number} */ digit) =>
      sheet.backdrop.houses.every(
        ({ kind, cells }) => kind !== "row" || cells.some((cell) => digits[cell] === digit),
      );
    this.#keypad.update(game, this.#tool.value, sheet.digits.filter(isUsedUp));
    this.#back.disabled = !state.bookmark;
    this.#tellResult(game);
  }

  /** @param {Game} game */
  #tellResult({ state, digits }) {
    const referee = this.#referee;
    const isFull = referee?.isCurrent && digits.every(Boolean);
    const outcome = referee?.isWon ? `won ${state.id}` : isFull ? "full" : referee?.solved?.status;
    if (this.#result.dataset.outcome === (outcome ?? "")) return;
    this.#result.dataset.outcome = outcome ?? "";
    this.#result.classList.toggle("won", Boolean(referee?.isWon));
    this.#board.element.classList.toggle("won", Boolean(referee?.isWon));
    const warning = {
      full: "The grid is full, but something in it is wrong.",
      none: "This puzzle has no solution.",
      multiple: "This puzzle has several solutions. Any of them wins.",
    }[outcome ?? ""];
    fill(
      this.#result,
      referee?.isWon
        ? [
            h("h2", {}, `Solved in ${timeText(state.seconds)}`),
            aside(standing(state)),
            button("Play another", () => this.#choose(), { class: "primary" }),
          ]
        : warning && h("p", {}, warning),
    );
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.#isPaused) return false;
    const [typed, way] = [digitKey(event, this.#board), historyKey(event)];
    if (event.key === "Escape") this.#coach.dismiss();
    if (this.#board.selection.key(event) || this.#coach.walk?.key(event)) return true;
    if (way) this.#travel(way);
    else if (event.key === "?") this.#hint();
    else if (typed) this.#press(typed.digit, typed.isShifted ? "mark" : undefined);
    else if (isEraseKey(event)) this.#erase();
    else if (event.key === " ") {
      const at = TOOLS.findIndex(([tool]) => tool === this.#tool.value);
      this.#tool.value = TOOLS[(at + (event.shiftKey ? 2 : 1)) % TOOLS.length][0];
      this.#draw();
    } else return false;
    return true;
  }
}
