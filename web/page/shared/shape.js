// The fields that choose a grid's size and layout.

import { capital, field, select } from "./dom.js";

export const SIZES = Array.from({ length: 22 }, (_, index) => index + 4);

/** @param {Catalog} catalog @param {{size?: number, layout?: string}} [chosen] */
export function shapeFields(catalog, chosen = {}) {
  const size = select(
    SIZES.map((size) => [size, `${size}×${size}`]),
    chosen.size ?? 9,
  );
  const layouts = ["", ...catalog.layouts];
  const layout = select(
    layouts.map((id) => [id, capital(id) || "Single"]),
    chosen.layout ?? "",
  );
  return {
    fields: [field("Size", size), field("Layout", layout)],
    read: () => ({ size: Number(size.value), layout: layout.value || undefined }),
  };
}

/** A grid with nothing in it. @param {{size: number | string, layout?: string}} shape @param {string} [more] @returns {Source} */
export function emptyGrid({ size, layout }, more = "") {
  return {
    input: ["ninefold 1", `size: ${size}`, layout ? `layout: ${layout}` : "", more].join("\n"),
  };
}
