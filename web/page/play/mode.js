// Play: a game, with its tools, its clock and its help.

import { Board } from "../shared/board.js";
import { Clashes } from "../shared/clashes.js";
import {
  Choice,
  aside,
  bringUp,
  button,
  fill,
  h,
  iconButton,
  modeFrame,
  row,
} from "../shared/dom.js";
import { FIRST_OF_SEVERAL, readAsking } from "../shared/doubts.js";
import { heading, rulesInWords } from "../shared/heading.js";
import { COLOURS, Keypad } from "../shared/keypad.js";
import { digitKey, historyKey, isEraseKey } from "../shared/keys.js";
import { notify } from "../shared/notices.js";
import { Sheet } from "../shared/sheet.js";
import { Task } from "../shared/task.js";
import { showLibrary } from "../store/library.js";
import { Work, lastOpen } from "../store/work.js";
import { Clock, timeText } from "./clock.js";
import { Coach } from "./coach.js";
import { Game } from "./game.js";
import { looksOf } from "./looks.js";
import { erased, filled, toggled, unmarked } from "./moves.js";
import { chooseGame, lastWish } from "./new-game.js";
import { score, showScores, standing } from "./records.js";
import { Referee } from "./referee.js";
import { readSettings, settingsCard } from "./settings.js";

/** @type {[Tool, string][]} */
const TOOLS = [
  ["digit", "Digit"],
  ["corner", "Corner"],
  ["centre", "Centre"],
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
  /** A game that is won without a move came solved, and has no time to keep. */
  #hasMoved = false;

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
  #tools = new Choice("Tool", TOOLS, () => this.#draw());
  #keypad = new Keypad(
    this.#board,
    {
      press: (digit) => this.#press(digit),
      erase: () => this.#erase(),
      travel: (way) => this.#travel(way),
    },
    this.#tools.element,
  );
  #clashes = new Clashes(this.#board);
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
    this.element = modeFrame("play", {
      bar: [this.#heading, row(this.#clock.element, pause, board.controls)],
      stage: [board.element],
      dock: [this.#keypad.element],
      panel: this.#panel(),
    });
    document.addEventListener("visibilitychange", () => this.#runClock());
  }

  get #tool() {
    return /** @type {Tool} */ (this.#tools.value);
  }

  #panel() {
    /** @param {string} label @param {() => unknown} action */
    const small = (label, action) => button(label, action, { class: "small" });
    const check = () => this.#game && this.#referee && this.#coach.check(this.#game, this.#referee);
    return [
      this.#loading.element,
      this.#coach.element,
      this.#clashes.element,
      this.#result,
      h(
        "div",
        { class: "row even" },
        button("Hint", () => this.#hint(), { icon: "hint" }),
        button("Check my work", check, { icon: "check" }),
      ),
      this.#checking,
      this.#rules,
      h(
        "div",
        { class: "row even" },
        button("New game", () => this.#choose(), { icon: "plus", class: "primary" }),
        button("Games", () => showLibrary(this.#app, "play")),
        button("Best times", showScores),
      ),
      h(
        "div",
        { class: "pairs" },
        small("Fill marks", () => this.#play(filled)),
        small("Clear marks", () => this.#play(unmarked)),
        small("Bookmark", () => this.#bookmark()),
        this.#back,
        small("Start over", () => this.#restart()),
        small("Explain from here", () => this.#explain()),
      ),
      settingsCard(this.#settings, ({ fills }) => {
        if (this.#game) this.#board.setSheet(this.#game.sheet, this.#settings.symbols);
        if (fills) this.#play(filled);
        this.#coach.dismiss();
        this.#draw();
      }),
    ];
  }

  get #tasks() {
    return [this.#loading, this.#coach.task, ...(this.#referee ? [this.#referee.task] : [])];
  }

  /** @param {Opening} [opening] */
  enter(opening) {
    this.#isShown = true;
    this.#tasks.forEach((task) => task.resume());
    this.#runClock();
    if (opening && "source" in opening) return this.#start(opening);
    if (!opening && (this.#game || this.#loading.isRunning)) return;
    const record = opening?.record ?? lastOpen("play");
    if (record) return this.#resume(record);
    this.#loading.run("Making a puzzle", async (ask) =>
      this.#startNew(await ask("generate", lastWish())),
    );
  }

  leave() {
    this.#isShown = false;
    this.#tasks.forEach((task) => task.suspend());
    this.#runClock();
  }

  catchUp() {
    if (this.#game?.catchUp()) this.#moved();
  }

  snapshot() {
    const game = this.#game;
    game?.keepTally();
    const { symbols } = this.#settings;
    return (
      game && {
        source: { ...game.state.source, position: game.position },
        work: game.work.export(),
        symbols,
      }
    );
  }

  #choose() {
    chooseGame(this.#app.catalog, (generated) => this.#startNew(generated));
  }

  /** @param {Reports["generate"]} generated */
  #startNew({ definition, grade }) {
    this.#start({ source: { definition } }, grade);
  }

  /** @param {Saved} saved @param {string | null} [known] The grade. */
  #start({ source, progress, work }, known) {
    this.#loading.run("Opening the puzzle", async (ask) => {
      if (work) return this.#adopt(Game.import(await Sheet.read(ask, work.state?.source), work));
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

  /** @param {import("../store/work.js").Stored<GameState>} record */
  #resume(record) {
    this.#loading.run("Opening the game", async (ask) => {
      const game = new Game(await Sheet.read(ask, record.state.source), new Work(record));
      game.catchUp();
      this.#adopt(game);
    });
  }

  /** A finished game keeps its grid and its time, and the puzzle starts as a new one. */
  #restart() {
    const game = this.#game;
    if (game?.isFinished) return this.#start({ source: game.state.source }, game.state.grade);
    this.#play((game) => {
      const blank = game.state.notes.map(() => ({}));
      return this.#settings.fills || game.sheet.definition.candidates ? filled(game, blank) : blank;
    });
  }

  /** @param {Game} game */
  #adopt(game) {
    this.#hasMoved = false;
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
    const runs = this.#isShown && !this.#isPaused && !document.hidden && !this.#game?.isFinished;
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
    if (this.#game.work.edit({ notes: move(this.#game) })) this.#hasMoved = true;
    this.#moved();
  }

  /** @param {number} way */
  #travel(way) {
    if (this.#isPaused) return;
    this.#game?.work.travel(way);
    this.#moved();
  }

  /** @param {number} digit @param {Tool} [tool] */
  #press(digit, tool = this.#tool) {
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
    this.#play((game) => erased(game, this.#tool, this.#board.selection.targets, this.#settings));
  }

  #hint() {
    if (this.#game && !this.#isPaused) this.#coach.hint(this.#game);
  }

  #bookmark() {
    if (!this.#game) return;
    this.#game.work.amend({ bookmark: this.#game.state.notes });
    notify("This position is bookmarked.");
    this.#draw();
  }

  #explain() {
    const game = this.#game;
    game?.markHinted();
    if (game)
      this.#app.go("understand", {
        source: { ...game.state.source, position: game.judged(this.#settings.complete) },
      });
  }

  #moved() {
    this.#coach.dismiss();
    this.#referee?.judge();
    if (!this.#referee?.isCurrent) this.#draw();
  }

  #judged() {
    const game = this.#game;
    if (game && this.#referee?.isWon && !game.isFinished) {
      this.#clock.follow(game, false);
      game.keepTally({ finished: true });
      if (this.#hasMoved) score(game);
      this.#board.selection.set([]);
    }
    if (game?.isFinished) this.#runClock();
    this.#draw();
  }

  /** The mistakes that are due, by the player's setting. */
  #shownMistakes() {
    const { delay } = this.#settings;
    clearTimeout(this.#nextMistake);
    const waits = [...(delay < 0 ? [] : (this.#referee?.wrong ?? []))]
      .filter(([cell, { digit }]) => this.#game?.state.notes[cell].entry === digit)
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
    const clashing = this.#clashes.tell(this.#settings.clashes && !this.#isPaused ? digits : []);
    const wrong = this.#shownMistakes();
    const looks = looksOf(game, this.#settings, { selected, lit, wrong, clashing });
    this.#board.show(...this.#coach.overlay(looks));
    const rows = sheet.backdrop.houses.filter(({ kind }) => kind === "row");
    const isUsedUp = (/** @type {number} */ digit) =>
      rows.length > 0 && rows.every(({ cells }) => cells.some((cell) => digits[cell] === digit));
    this.#keypad.update(game.work, this.#tool, sheet.digits.filter(isUsedUp));
    this.#back.disabled = !state.bookmark;
    this.#tellResult(game);
  }

  /** @param {Game} game */
  #tellResult(game) {
    const { seconds, work } = game;
    const referee = this.#referee;
    const isFull = referee?.isCurrent && game.isFull;
    const outcome = referee?.isWon ? `won ${work.id}` : isFull ? "full" : referee?.solved?.status;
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
            h("h2", {}, seconds < 1 ? "Solved" : `Solved in ${timeText(seconds)}`),
            aside(standing(game)),
            button("Play another", () => this.#choose(), { class: "primary" }),
          ]
        : warning && h("p", {}, warning),
    );
    if (referee?.isWon || isFull) bringUp(this.#result);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.#isPaused) return false;
    const [typed, way] = [digitKey(event, this.#board), historyKey(event)];
    if (event.key === "Escape") this.#coach.dismiss();
    if (this.#board.selection.key(event) || this.#coach.walk?.key(event)) return true;
    if (way) this.#travel(way);
    else if (event.key === "?") this.#hint();
    else if (typed)
      this.#press(typed.digit, typed.isCommand ? "centre" : typed.isShifted ? "corner" : undefined);
    else if (isEraseKey(event)) this.#erase();
    else if (event.key === " ") {
      const at = TOOLS.findIndex(([tool]) => tool === this.#tool);
      this.#tools.value = TOOLS[(at + (event.shiftKey ? TOOLS.length - 1 : 1)) % TOOLS.length][0];
      this.#draw();
    } else return false;
    return true;
  }
}
