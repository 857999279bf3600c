// Builds elements. Strings only ever become text, so a puzzle's title cannot become markup.

/** @typedef {Node | string | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, any>} Attributes Those that start with `on` are listeners. */

/** Strokes on a square of 24. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  "key-back": "M12 5l-7 7 7 7M19 5l-7 7 7 7",
  "key-next": "M12 5l7 7-7 7M5 5l7 7-7 7",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 000 11h4",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  close: "M6 6l12 12M18 6L6 18",
  pause: "M9 6v12M15 6v12",
  resume: "M8 5l11 7-11 7z",
  open: "M3 6h6l2 3h10v10H3z",
  export: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  theme: "M20 14.5A8.5 8.5 0 019.5 4a8.5 8.5 0 1010.5 10.5z",
  keys: "M2 6h20v12H2zM6 10h0M10 10h0M14 10h0M18 10h0M8 14h8",
  zoom: "M10 3a7 7 0 100 14 7 7 0 000-14zM15 15l6 6M7 10h6M10 7v6",
  several: "M3 3h8v8H3zM13 13h8v8h-8zM17 4v6M14 7h6",
  hint: "M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
  check: "M4 13l5 5L20 7",
  bookmark: "M6 3h12v18l-6-5-6 5z",
  plus: "M12 5v14M5 12h14",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6z",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
};

/** @typedef {keyof typeof ICONS} Icon */

/** Replaces an element's children. @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Icon} name */
function drawIcon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/** @param {Child} label @param {() => unknown} action @param {Attributes & {icon?: Icon}} [more] */
export function button(label, action, { icon, ...attributes } = {}) {
  const content = [icon && drawIcon(icon), label && h("span", {}, label)];
  return h("button", { type: "button", onclick: () => action(), ...attributes }, content);
}

/** @param {string} label @param {Icon} icon @param {() => unknown} action @param {Attributes} [more] */
export function iconButton(label, icon, action, more = {}) {
  return button(null, action, { icon, "aria-label": label, title: label, ...more });
}

/** A button that stays down. @param {string} label @param {Icon} icon @param {(on: boolean) => void} action */
export function toggle(label, icon, action) {
  const element = iconButton(label, icon, () => {
    element.ariaPressed = String(element.ariaPressed !== "true");
    action(element.ariaPressed === "true");
  });
  element.ariaPressed = "false";
  return element;
}

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => void} action */
export function checkbox(label, checked, action) {
  const input = h("input", { type: "checkbox", checked, onchange: () => action(input.checked) });
  return h("label", { class: "checkbox" }, input, h("span", {}, label));
}

/**
 * @param {[value: string | number, label: string][]} options
 * @param {string | number} chosen
 * @param {(value: string) => void} [action]
 */
export function select(options, chosen, action) {
  /** @type {HTMLSelectElement} */
  const element = h(
    "select",
    { onchange: () => action?.(element.value) },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
  return element;
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  control.ariaLabel = label;
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** @param {Child[]} children */
export function row(...children) {
  return h("div", { class: "row" }, ...children);
}

/** @param {Child[]} children */
export function aside(...children) {
  return h("p", { class: "aside" }, ...children);
}

/** A section that is folded away at first. @param {string} title @param {Child[]} children */
export function fold(title, ...children) {
  const body = h("div", { class: "stack" }, ...children);
  return h("details", { class: "card" }, h("summary", {}, title), body);
}

/**
 * A mode's frame. On a phone only the panel scrolls, between the grid and the dock.
 * @param {ModeName} name
 * @param {{bar: Child[], stage: Child[], dock: Child[], panel: Child[]}} parts
 */
export function modeFrame(name, { bar, stage, dock, panel }) {
  return h(
    "div",
    { class: `mode ${name}` },
    h("div", { class: "stage" }, h("div", { class: "row spread bar" }, ...bar), ...stage),
    h("div", { class: "dock" }, ...dock),
    h("div", { class: "panel" }, ...panel),
  );
}

/** Scrolls the panel, and nothing else, until the start of an element shows. @param {Element} element */
export function bringUp(element) {
  const panel = element.closest(".panel");
  if (!panel) return;
  const [inner, outer] = [element, panel].map((part) => part.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    panel.scrollTop += inner.top - outer.top;
}

/** One choice of a few, side by side. */
export class Choice {
  /**
   * @param {string} name
   * @param {[value: string, label: string][]} options
   * @param {(value: string) => void} action
   */
  constructor(name, options, action) {
    this.inputs = options.map(([value]) =>
      h("input", { type: "radio", name, value, onchange: () => action(value) }),
    );
    this.inputs[0].checked = true;
    this.element = h(
      "div",
      { class: "choice", role: "radiogroup", "aria-label": name },
      options.map(([, label], at) => h("label", {}, this.inputs[at], h("span", {}, label))),
    );
  }

  get value() {
    return this.inputs.find((input) => input.checked)?.value ?? "";
  }

  set value(value) {
    for (const input of this.inputs) input.checked = input.value === value;
  }

  /** Hides the other options. @param {(value: string) => boolean} isOffered */
  offer(isOffered) {
    for (const input of this.inputs) {
      /** @type {HTMLElement} */ (input.parentElement).hidden = !isOffered(input.value);
    }
  }
}

/** Opens a dialog, which is gone once it closes. @param {string} title @param {Child[]} children */
export function dialog(title, ...children) {
  /** @type {HTMLDialogElement} */
  const element = h(
    "dialog",
    { "aria-label": title, onclose: () => element.remove() },
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, title),
      iconButton("Close", "close", () => element.close(), { class: "quiet" }),
    ),
    ...children,
  );
  document.body.append(element);
  element.showModal();
  return element;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} time In milliseconds since 1970. */
export function dateText(time) {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
