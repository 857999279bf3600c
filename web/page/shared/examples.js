// Puzzles to start from.

import { emptyGrid } from "./shape.js";

const SHORTZ = ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8";

/** @type {Record<string, Source>} */
const PUZZLES = {
  "Vern Fridell's example": {
    input: "5.7....6.9...4.....8...53.......6.4..243.951..9.8.......81...3.....6...1.4....2.7",
  },
  "Will Shortz's puzzle 301": { input: SHORTZ },
  "Arto Inkala's of 2012": {
    input: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  },
  "One digit miscopied": { input: SHORTZ.replace("395", "394") },
  "One given missing": { input: SHORTZ.replace("395", "39.") },
};

const TITLED = Object.entries(PUZZLES).map(([title, source]) => [title, { ...source, title }]);

/** @type {Record<string, Source>} */
export const EXAMPLES = { ...Object.fromEntries(TITLED), "An empty grid": emptyGrid({ size: 9 }) };
