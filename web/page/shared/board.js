// The grid: it draws what it is told, and keeps the selection.

import { fill, h, row, svg, toggle } from "./dom.js";
import { UNIT, colourOf, draw, drawAlike } from "./figures.js";
import { centreMarks, cornerMarks, placedMarks } from "./marks.js";
import { Selection } from "./selection.js";

/** @import { Sheet } from "./sheet.js" */

/** From back to front. The engine's layers lie between the page's own. */
const LAYERS =
  "paper shading washes tint lines grid selection spot marks numbers discs cells digits arrows";
/** Room for the numbers of the rows and columns, in cells. */
const GUTTER = 0.34;
const ZOOMED_CELL_PIXELS = 46;
const CORNER = "M100 0v26L74 0z";
/** So that no note is told by colour alone. @type {Record<string, string>} */
const FLAGS = {
  doubtful: CORNER,
  wrong: CORNER,
  clashing: CORNER,
  redundant: "M84 11a5 5 0 100 10 5 5 0 000-10z",
};
let boards = 0;

export class Board {
  /** @type {Sheet | undefined} */
  sheet;
  /** @type {Symbols} */
  symbols = "digits";
  #id = `board${++boards}`;
  #layers = Object.fromEntries(LAYERS.split(" ").map((name) => [name, svg("g", { class: name })]));
  /** @type {{content: SVGElement, wash: SVGElement, paint?: string, drawn: string}[]} */
  #cells = [];
  /** @type {SVGElement[]} */
  #overlay = [];

  /** @param {string} label @param {boolean} [isPicture] Whether it takes no input. */
  constructor(label, isPicture = false) {
    const role = isPicture
      ? { role: "img" }
      : { role: "grid", tabindex: 0, "aria-multiselectable": "true" };
    this.svg = svg("svg", { "aria-label": label, ...role }, Object.values(this.#layers));
    for (const [name, layer] of Object.entries(this.#layers)) {
      if (name !== "cells" || isPicture) layer.ariaHidden = "true";
    }
    this.element = h("div", { class: "board" }, this.svg);
    this.zoom = toggle("Zoom", "zoom", (on) => this.element.classList.toggle("zoomed", on));
    this.selection = new Selection(this);
    const several = toggle(
      "Select several cells",
      "several",
      (on) => (this.selection.isAdding = on),
    );
    this.controls = row(several, this.zoom);
    if (!isPicture) this.selection.followPointer();
  }

  get isZoomed() {
    return this.zoom.ariaPressed === "true";
  }

  get glyphs() {
    return /** @type {Sheet} */ (this.sheet).backdrop.glyphs[this.symbols];
  }

  /** @param {Sheet} sheet @param {Symbols} [symbols] */
  setSheet(sheet, symbols = "digits") {
    const old = this.sheet;
    const isDrawn = old?.backdrop === sheet.backdrop && symbols === this.symbols;
    [this.sheet, this.symbols] = [sheet, symbols];
    if (isDrawn) return;
    for (const layer of Object.values(this.#layers)) layer.replaceChildren();
    sheet.backdrop.figures.forEach((figure) => this.#add(figure));
    this.#frame(sheet);
    this.#makeCells(sheet);
    if (old?.cells.length !== sheet.cells.length) this.selection.reset();
    this.drawSelection();
  }

  /** Shows a picture of the grid behind it. @param {ImageBitmap} picture */
  layOver(picture) {
    const canvas = h("canvas", { width: picture.width, height: picture.height });
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    const [height, width] = (this.sheet?.cells.at(-1) ?? []).map((count) => count * UNIT);
    fill(this.#layers.paper, svg("foreignObject", { width, height }, canvas));
    this.element.classList.add("over-picture");
  }

  /** @param {Figure} figure */
  #add(figure) {
    return (this.#layers[figure.layer ?? ""] ?? this.#layers.arrows).appendChild(draw(figure));
  }

  /** Sizes the picture and numbers its rows and columns. @param {Sheet} sheet */
  #frame({ backdrop, cells }) {
    const [[left, top], [right, bottom]] = backdrop.bounds;
    const [rows, columns] = [0, 1].map((axis) => new Set(cells.map((cell) => cell[axis])));
    const scale = Math.max(1, Math.sqrt(columns.size / 9));
    const gutter = GUTTER * scale;
    const box = [left - gutter, top - gutter, right - left + gutter, bottom - top + gutter];
    this.svg.setAttribute("viewBox", box.map((length) => length * UNIT).join(" "));
    // A wide grid widens its column too.
    for (const element of [this.element, this.element.closest(".mode")]) {
      if (element instanceof HTMLElement)
        element.style.setProperty("--ratio", String(box[2] / box[3]));
    }
    this.element.style.setProperty("--zoomed", `${box[2] * ZOOMED_CELL_PIXELS}px`);
    this.zoom.hidden = columns.size < 12;
    if (this.zoom.hidden && this.isZoomed) this.zoom.click();
    /** @param {number} number @param {Point} centre */
    const label = (number, centre) =>
      this.#add({
        layer: "numbers",
        shape: "text",
        centre,
        size: 0.23 * scale,
        text: `${number}`,
        fill: "faint",
      });
    rows.forEach((row) => label(row, [left - gutter / 2, row - 0.5]));
    columns.forEach((column) => label(column, [column - 0.5, top - gutter / 2]));
  }

  /** @param {Sheet} sheet */
  #makeCells(sheet) {
    /** @type {SVGElement[]} */
    const rows = [];
    this.#cells = sheet.cells.map(([row, column], cell) => {
      const transform = `translate(${(column - 1) * UNIT} ${(row - 1) * UNIT})`;
      const content = svg("g", { role: "gridcell", id: `${this.#id}-${cell}`, transform });
      rows[row] ??= this.#layers.cells.appendChild(svg("g", { role: "row" }));
      rows[row].append(content);
      return { content, wash: this.#layers.washes.appendChild(this.#square(cell, 0)), drawn: "" };
    });
  }

  /** @param {number} cell @param {number} inset */
  #square(cell, inset) {
    const [y, x] = (this.sheet?.cells[cell] ?? []).map((place) => (place - 1) * UNIT + inset);
    const side = UNIT - 2 * inset;
    return svg("rect", { x, y, width: side, height: side, rx: 2 * inset, fill: "none" });
  }

  /** The name of a digit on this board. @param {number} digit */
  nameOf(digit) {
    const glyph = this.glyphs.digits[digit - 1];
    return glyph.shape === "text" ? glyph.text : (this.sheet?.symbolOf(digit) ?? "");
  }

  /** Draws each cell that has changed, and lays figures over them. @param {Look[]} looks @param {Figure[]} [figures] */
  show(looks, figures = []) {
    looks.forEach((look, cell) => this.#drawCell(look, cell));
    this.#overlay.forEach((element) => element.remove());
    this.#overlay = figures.map((figure) => this.#add(figure));
  }

  /** @param {Look} look @param {number} cell */
  #drawCell({ digit, given, marks = [], corner = [], centred, wash, note, lit = 0 }, cell) {
    const slot = this.#cells[cell];
    if (wash !== slot.paint) slot.wash.style.fill = colourOf((slot.paint = wash));
    const isLit = !digit && (marks.includes(lit) || corner.includes(lit));
    const drawn = [digit, given, digit || [marks, "/", corner, centred], note, isLit && lit].join(
      "|",
    );
    if (drawn === slot.drawn) return;
    slot.drawn = drawn;

    const { glyphs } = this;
    const pencilled = digit
      ? []
      : [(centred ? centreMarks : placedMarks)(glyphs, marks), cornerMarks(glyphs, corner)];
    const figures = digit
      ? [draw((given ? glyphs.givens : glyphs.digits)[digit - 1])]
      : pencilled.flatMap((some) => drawAlike(some.map(({ figure }) => figure)));
    const discs = pencilled
      .flat()
      .filter((mark) => mark.digit === lit)
      .map(({ centre, radius }) => draw({ shape: "circle", centre, radius, fill: "lit" }));
    const flag = FLAGS[note ?? ""] && svg("path", { d: FLAGS[note ?? ""] });
    const face = svg("rect", { width: UNIT, height: UNIT, class: "face" });
    fill(slot.content, face, discs, figures, flag);
    slot.content.setAttribute("class", note ?? "");

    /** @param {string} name @param {number[]} some */
    const listed = (name, some) =>
      some.length ? [[name, ...some.map((mark) => this.nameOf(mark))].join(" ")] : [];
    const lists = [...listed("marks", marks), ...listed("corner", corner)];
    const holds = digit ? this.nameOf(digit) : lists.join(", ") || "empty";
    const words = [this.sheet?.nameOf(cell), holds, given && "given", note];
    slot.content.ariaLabel = words.filter(Boolean).join(", ");
  }

  /** Lights up the cells that are being pointed at in a sentence. @param {number[]} cells */
  spot(cells) {
    this.#layers.spot.replaceChildren(
      ...cells.filter((cell) => cell >= 0).map((cell) => this.#square(cell, 4)),
    );
  }

  drawSelection() {
    const { cells, cursor } = this.selection;
    const chosen = new Set(cells);
    const squares = cells.map((cell) => this.#square(cell, 4));
    const ring = this.#square(cursor, 4);
    ring.classList.add("cursor");
    this.#layers.selection.replaceChildren(...squares, ring);
    this.#cells.forEach(({ content }, cell) => {
      const state = chosen.has(cell) ? "true" : null;
      if (content.ariaSelected !== state) content.ariaSelected = state;
    });
    if (this.svg.tabIndex === 0)
      this.svg.setAttribute("aria-activedescendant", `${this.#id}-${cursor}`);
  }

  /** Scrolls a zoomed board to some cells, or to the first if they do not all fit. @param {number[]} cells */
  reveal(cells) {
    if (!this.isZoomed) return;
    // Each scrolls as little as it must, so those before stay in view where they can.
    for (const cell of cells.toReversed())
      this.#cells[cell]?.content.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Where a pointer is, in cells from the corner of r1c1. @param {MouseEvent} event @returns {Point} */
  locate({ clientX, clientY }) {
    const toBoard = this.svg.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    return [x / UNIT, y / UNIT];
  }
}
