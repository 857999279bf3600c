// The engine's figures as SVG. A paint is a role, to which theme.css gives a colour.

import { svg } from "./dom.js";

/** Browsers round small fonts badly, so a cell is this many units wide. */
export const UNIT = 100;
/** Half the height of a capital, in font sizes. */
const HALF_CAPITAL = 0.36;

/** @param {string | null | undefined} paint */
export function colourOf(paint) {
  return paint ? `var(--${paint}, currentColor)` : "none";
}

/** @param {{centre: Point, size: number}} text */
function baseline({ centre: [x, y], size }) {
  return [x * UNIT, (y + HALF_CAPITAL * size) * UNIT];
}

/** @param {Figure} figure */
function outline(figure) {
  if (figure.shape === "path") {
    const points = figure.points.flat().map((length) => length * UNIT);
    return svg(figure.closed ? "polygon" : "polyline", { points: points.join(" ") });
  }
  if (figure.shape === "circle") {
    const [cx, cy] = figure.centre.map((length) => length * UNIT);
    return svg("circle", { cx, cy, r: figure.radius * UNIT });
  }
  const [x, y] = baseline(figure);
  return svg(
    "text",
    { x, y, "font-size": figure.size * UNIT, "font-weight": figure.bold && 600 },
    figure.text,
  );
}

/** @param {Figure} figure */
export function draw(figure) {
  const element = outline(figure);
  const { style } = element;
  style.fill = colourOf(figure.fill);
  if (figure.stroke) {
    const { paint, width, dash, round } = figure.stroke;
    style.stroke = colourOf(paint);
    style.strokeWidth = String(width * UNIT);
    if (dash) style.strokeDasharray = String(dash * UNIT);
    if (round) style.strokeLinecap = style.strokeLinejoin = "round";
  }
  return element;
}

/** Figures of one kind. Characters share one element, which is far quicker to lay out and paint. @param {Figure[]} figures */
export function drawAlike(figures) {
  const texts = figures.filter((figure) => figure.shape === "text");
  if (texts.length < 2) return figures.map(draw);
  const element = draw({ ...texts[0], text: texts.map(({ text }) => text).join("") });
  const places = texts.map(baseline);
  ["x", "y"].forEach((name, axis) =>
    element.setAttribute(name, places.map((place) => place[axis]).join(" ")),
  );
  return [element];
}

/** Paint behind whole cells. @param {(Cell | Candidate)[]} cells @param {string} fill @returns {Figure[]} */
export function tints(cells, fill) {
  return cells.map(([y, x]) => ({
    layer: "tint",
    shape: "path",
    closed: true,
    fill,
    points: [
      [x - 1, y - 1],
      [x, y - 1],
      [x, y],
      [x - 1, y],
    ],
  }));
}

/** Discs behind candidates. @param {Glyphs} glyphs @param {Candidate[]} candidates @param {string} fill @returns {Figure[]} */
export function discs({ places, pitch }, candidates, fill) {
  return candidates.map(([row, column, digit]) => ({
    layer: "discs",
    shape: "circle",
    centre: [places[digit - 1][0] + column - 1, places[digit - 1][1] + row - 1],
    radius: pitch / 2,
    fill,
  }));
}
