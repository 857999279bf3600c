// Which of a player's notes are wrong, and whether the game is won.

import { Task } from "../shared/task.js";

/** @import { Game } from "./game.js" */

export class Referee {
  task = new Task();
  /** The cells with wrong digits, and since when. @type {Map<number, {digit: number, since: number}>} */
  wrong = new Map();
  /** Whether `wrong` is about the position that is on the board. */
  isCurrent = false;
  /** @type {Solved | undefined} */
  solved;
  #game;
  #onChange;

  /** @param {Game} game @param {() => void} onChange */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
  }

  get isWon() {
    return (
      this.isCurrent && this.solved?.status !== "none" && this.wrong.size === 0 && this.#game.isFull
    );
  }

  /** The cells whose marks lack their true digit, where the puzzle has one solution. */
  get mismarked() {
    if (this.solved?.status !== "unique") return [];
    const solution = this.#game.sheet.digitsOf(this.solved.solution);
    return this.#game.claimedMarks.flatMap((marks, cell) =>
      marks.length > 0 && solution[cell] && !marks.includes(solution[cell]) ? cell : [],
    );
  }

  /** Judges the position. Against one known solution, that takes no request. */
  judge() {
    const game = this.#game;
    const { sheet } = game;
    const { definition } = sheet;
    if (this.solved?.status === "unique") {
      const solution = sheet.digitsOf(this.solved.solution);
      return this.#settle(
        game.digits.flatMap((digit, cell) =>
          digit && solution[cell] && digit !== solution[cell] ? cell : [],
        ),
      );
    }
    this.isCurrent = false;
    if (!this.solved && this.task.isRunning) return;
    this.task.run("Checking", async (ask) => {
      if (!this.solved) {
        const solved = await ask("solve", { definition });
        if (solved.status === "unknown")
          throw new Error("time ran out, so this game cannot be checked");
        this.solved = solved;
        return this.judge();
      }
      const hint = await ask("hint", {
        definition,
        position: game.judged(false),
        level: 3,
        techniques: "singles",
      });
      if (hint.timed_out) throw new Error("time ran out, so this position cannot be checked");
      this.#settle(sheet.indicesOf(hint.mistake_cells));
    });
  }

  /** @param {number[]} cells */
  #settle(cells) {
    const { digits } = this.#game;
    const found = cells.map((cell) => {
      const old = this.wrong.get(cell);
      return /** @type {const} */ ([
        cell,
        old?.digit === digits[cell] ? old : { digit: digits[cell], since: Date.now() },
      ]);
    });
    [this.wrong, this.isCurrent] = [new Map(found), true];
    this.#onChange();
  }
}
