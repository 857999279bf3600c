// The difference between two JSON values, which can be applied either way.

/**
 * A value that is replaced, where null is none; or, with `start`, a run of a list that is.
 * @typedef {[path: (string | number)[], before: any, after: any, start?: number]} Change
 */
/** @typedef {Change[]} Patch */

/** @param {unknown} a @param {unknown} b */
export function isSame(a, b) {
  return a === b || difference(a, b).length === 0;
}

/** @param {unknown} value */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {any} before @param {any} after @param {Change[0]} [path] @returns {Patch} */
export function difference(before, after, path = []) {
  if ((before ?? null) === (after ?? null)) return [];
  if (isObject(before) && isObject(after)) {
    const keys = Object.keys({ ...before, ...after });
    return keys.flatMap((key) => difference(before[key], after[key], [...path, key]));
  }
  if (!Array.isArray(before) || !Array.isArray(after))
    return [[path, before ?? null, after ?? null]];
  if (before.length === after.length)
    return before.flatMap((item, at) => difference(item, after[at], [...path, at]));
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && isSame(before[start], after[start])) start++;
  while (start + end < shorter && isSame(before.at(-1 - end), after.at(-1 - end))) end++;
  const middle = (/** @type {unknown[]} */ list) => list.slice(start, list.length - end);
  return [[path, middle(before), middle(after), start]];
}

/** A copy with one part changed. @param {any} value @param {Change[0]} path @param {(part: any) => unknown} change @returns {any} */
function changed(value, [key, ...rest], change) {
  if (key === undefined) return change(value);
  const part = changed(value[key], rest, change);
  if (Array.isArray(value)) return value.with(Number(key), part);
  const copy = { ...value, [key]: part };
  if (part === null) delete copy[key];
  return copy;
}

/** @template T @param {T} value @param {Patch} patch @param {number} way 1 applies it, and -1 takes it back. @returns {T} */
export function patched(value, patch, way) {
  for (const [path, before, after, start] of patch) {
    const [from, to] = way > 0 ? [before, after] : [after, before];
    value = changed(value, path, (part) =>
      start === undefined ? to : part.toSpliced(start, from.length, ...to),
    );
  }
  return value;
}
