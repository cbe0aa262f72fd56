/** A passing word from the demo itself. */

import { find } from "./dom.js";

const SHOWN_MS = 4000;
const element = find("#toast");
let timer = 0;

/** @param {string} text */
export function toast(text) {
  if (element.textContent !== text) element.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), SHOWN_MS);
}

/**
 * Shows the text for as long as the work takes.
 * @template T
 * @param {string} text
 * @param {() => Promise<T>} work
 */
export async function busyToast(text, work) {
  toast(text);
  clearTimeout(timer);
  try {
    return await work();
  } finally {
    if (element.textContent === text) element.replaceChildren();
  }
}
