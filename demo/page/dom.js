/** Making and finding elements. */

/** @typedef {Node | string | false | null | undefined} Child */

const EMOJI = /(\p{RGI_Emoji})/v;

/**
 * Strings become text, never markup. An attribute that is false or missing is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} [attributes]
 * @param {...Child} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...children.flatMap((child) => child || []));
  if (tag !== "option") drawEmoji(element);
  return element;
}

/**
 * As Discord does, since systems differ in which emoji they have.
 * @param {Element} element Whose own text is meant, and not that of its children.
 */
export function drawEmoji(element) {
  for (const node of [...element.childNodes]) {
    const parts = node instanceof Text ? node.data.split(EMOJI) : [];
    if (parts.length < 2) continue;
    node.replaceWith(...parts.map((part, place) => (place % 2 ? emojiPicture(part) : part)));
  }
}

/** @param {string} emoji */
function emojiPicture(emoji) {
  return make("img", { class: "emoji", src: `emoji/${encodeURIComponent(emoji)}`, alt: emoji });
}

/**
 * @param {Parameters<typeof make>[1]} attributes
 * @param {(pressed: HTMLButtonElement) => unknown} onPress
 * @param {...Child} children
 */
export function button(attributes, onPress, ...children) {
  const made = make("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", () => onPress(made));
  return made;
}

/** @param {string} selector Of something that index.html has. */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function findAll(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * Marks a control as busy meanwhile, and lets a second press pass.
 * @param {HTMLElement} control
 * @param {() => Promise<unknown>} work
 */
export async function busyWith(control, work) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  try {
    await work();
  } finally {
    control.ariaBusy = null;
  }
}

/** Where focusing a field would bring up a keyboard over half the screen. */
export const byTouch = matchMedia("(pointer: coarse)");
