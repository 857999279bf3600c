// Where pencil marks go in a cell: each in its own place, in the centre, or round the corners.

/** @typedef {{digit: number, figure: Figure, centre: Point, radius: number}} Mark */

/** The room of a mark that need not keep its own place, in cells. */
const MOST_PITCH = 0.28;
const WIDTH = 0.84;

/** A digit's mark somewhere else. @param {Glyphs} glyphs @param {number} digit @param {Point} centre @param {number} pitch @returns {Mark} */
function moved(glyphs, digit, centre, pitch) {
  const [own, from] = [glyphs.marks[digit - 1], glyphs.places[digit - 1]];
  const scale = pitch / glyphs.pitch;
  /** @param {Point} point @returns {Point} */
  const at = ([x, y]) => [centre[0] + (x - from[0]) * scale, centre[1] + (y - from[1]) * scale];
  const figure =
    own.shape === "path"
      ? { ...own, points: own.points.map(at) }
      : own.shape === "circle"
        ? { ...own, centre, radius: own.radius * scale }
        : { ...own, centre, size: own.size * scale };
  return { digit, figure, centre, radius: pitch / 2 };
}

/** @param {Glyphs} glyphs @param {number[]} digits */
export function placedMarks(glyphs, digits) {
  return digits.map((digit) => moved(glyphs, digit, glyphs.places[digit - 1], glyphs.pitch));
}

/** @param {Glyphs} glyphs @param {number[]} digits */
export function centreMarks(glyphs, digits) {
  const pitch = Math.min(glyphs.pitch, MOST_PITCH);
  const isNumerals = glyphs.marks.every((mark) => mark.shape === "text" && /\d/.test(mark.text));
  const advance = pitch * (isNumerals ? 0.58 : 0.75);
  const lines = Math.ceil(digits.length / Math.floor(WIDTH / advance));
  const perLine = Math.ceil(digits.length / lines);
  return digits.map((digit, at) => {
    const line = Math.floor(at / perLine);
    const length = Math.min(perLine, digits.length - line * perLine);
    const x = 0.5 + ((at % perLine) - (length - 1) / 2) * advance;
    return moved(glyphs, digit, [x, 0.5 + (line - (lines - 1) / 2) * 0.8 * pitch], pitch);
  });
}

/** They fill the four corners, and then the top and bottom edges. @param {Glyphs} glyphs @param {number[]} digits */
export function cornerMarks(glyphs, digits) {
  const pitch = 0.9 * Math.min(glyphs.pitch, MOST_PITCH);
  // The engine leaves a margin where cages have their borders and sums.
  const margin = glyphs.places[0][0] - glyphs.pitch / 2;
  const [left, top] = [margin + pitch / 2, glyphs.places[0][1] - (glyphs.pitch - pitch) / 2];
  const perEdge = Math.max(2, Math.ceil(digits.length / 2));
  return digits.map((digit, at) => {
    const x = left + ((1 - 2 * left) * (at % perEdge)) / (perEdge - 1);
    return moved(glyphs, digit, [x, at < perEdge ? Math.min(top, left + 0.07) : 1 - left], pitch);
  });
}
