// A picture as small as the engine needs. The browser decodes it and turns it upright.

import { base64Of } from "../store/saves.js";

const MOST_SIDE = 1600;
/** Within what the server takes in one request, once it is base64. */
const MOST_BYTES = 740_000;
/** From the exact, which suits a screenshot, to the small. */
const ENCODINGS = [
  { type: "image/png" },
  ...[0.92, 0.75, 0.5].map((quality) => ({ type: "image/jpeg", quality })),
];

/** @param {File} file */
export async function shrunk(file) {
  const picture = await createImageBitmap(file).catch((cause) => {
    throw new Error("this picture is damaged, or of a kind that the browser cannot open", {
      cause,
    });
  });
  const scale = Math.min(1, MOST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { imageSmoothingQuality: "high", fillStyle: "white" });
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  for (const encoding of ENCODINGS.slice(file.type === "image/jpeg" ? 1 : 0)) {
    const blob = await canvas.convertToBlob(encoding);
    if (blob.size <= MOST_BYTES) return base64Of(blob);
  }
  throw new Error("this picture has too much detail; crop it to the grid");
}
