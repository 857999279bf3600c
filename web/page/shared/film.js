// The board at each step, from the engine's list of changes.

/** The digits and candidates after some of a film's steps. @param {Film} film @param {number} count */
export function contentsAfter({ start, frames }, count) {
  const contents = [...start];
  for (const { changes } of frames.slice(0, Math.max(0, count))) {
    for (const change of changes) contents[change[0]] = change;
  }
  return {
    digits: contents.map(([, digit]) => digit),
    marks: contents.map(([, digit, marks]) => (digit ? [] : marks)),
  };
}
