// Has the browser keep the site, and offers a new version once that is kept too.

import { button, h } from "./shared/dom.js";

/** PDF and photos are fetched for later only when the first hint has long had the line to itself. */
const QUIET_MS = 20_000;

/** @type {Promise<unknown> | undefined} */
let registering;

/** @param {ServiceWorker} waiting */
function offerUpdate(waiting) {
  /** @type {HTMLElement} */
  const banner = h(
    "aside",
    { class: "row spread card update", "aria-label": "Update" },
    h("span", { class: "grows" }, "A new version is ready. Your work is kept."),
    button("Later", () => banner.remove(), { class: "small quiet" }),
    button("Update", () => waiting.postMessage("take over"), { class: "small primary" }),
  );
  document.querySelector(".update")?.remove();
  document.body.append(banner);
}

async function register() {
  const { serviceWorker } = navigator;
  let controller = serviceWorker.controller;
  serviceWorker.addEventListener("controllerchange", () => {
    // Old scripts must not meet a new engine. Every tab has stored its work.
    if (controller) location.reload();
    controller = serviceWorker.controller;
  });
  const registration = await serviceWorker.register(new URL("service-worker.js", import.meta.url));
  const look = () => controller && registration.waiting && offerUpdate(registration.waiting);
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();

  if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
  const { active } = await serviceWorker.ready;
  setTimeout(() => active?.postMessage("keep all"), QUIET_MS);
}

/** A browser has no service worker for plain HTTP or a private window, and the site then needs its host. */
export function keepOffline() {
  registering ??= register().catch(() => undefined);
}
