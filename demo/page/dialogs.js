/** What opens over the chat: a list's options, a form, and a picture at full size. */

/** @import {Attachment, Control, Form, ListOption} from "./types.js" */
/** @import {Child} from "./dom.js" */
import { button, make } from "./dom.js";
import { words } from "./state.js";

/**
 * @param {string} kind
 * @param {string} title
 * @param {...Child} content
 * @returns {Promise<FormData | null>} What was submitted; null if it was closed otherwise.
 */
function ask(kind, title, ...content) {
  const close = button({ class: "close", "aria-label": words("close") }, () => dialog.close());
  const form = make("form", { method: "dialog" }, ...content);
  const header = make("header", {}, make("h2", {}, title), close);
  const dialog = make("dialog", { class: kind, "aria-label": title }, header, form);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    form.addEventListener("submit", ({ submitter }) => resolve(new FormData(form, submitter)));
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(null);
    });
  });
}

/** @param {ListOption} option */
function optionText({ emoji, label, description }) {
  const text = make("span", {}, label, description && make("small", {}, description));
  return [emoji && make("span", { class: "icon", "aria-hidden": "true" }, emoji.name), text];
}

/**
 * @param {Control} list
 * @returns {Promise<string[] | null>}
 */
export async function chooseFrom(list) {
  const content = (list.max_values ?? 1) > 1 || list.min_values === 0 ? several(list) : one(list);
  const chosen = await ask("list", list.placeholder ?? words("choose"), ...content);
  return chosen?.getAll("value").map(String) ?? null;
}

/** @param {Control} list */
function one({ options = [] }) {
  const first = options.find((option) => option.default) ?? options[0];
  const items = options.map((option) => {
    const marks = { autofocus: option === first, "aria-current": option.default && "true" };
    const attributes = { class: "option", name: "value", value: option.value, ...marks };
    return make("button", attributes, ...optionText(option));
  });
  return [withArrowKeys(items, items)];
}

/** @param {Control} list */
function several({ options = [], min_values: least = 1, max_values: most = 1 }) {
  const done = make("button", { class: "button primary" }, words("done"));
  /** @type {HTMLInputElement[]} */
  const boxes = [];
  const items = options.map((option, place) => {
    const marks = { checked: option.default, autofocus: place === 0 };
    const box = make("input", { type: "checkbox", name: "value", value: option.value, ...marks });
    boxes.push(box);
    return make("label", { class: "option" }, ...optionText(option), box);
  });
  const check = () => {
    const count = boxes.filter((box) => box.checked).length;
    done.disabled = count < least || count > most;
  };
  const all = withArrowKeys(items, boxes);
  all.addEventListener("change", check);
  check();
  return [all, make("footer", {}, done)];
}

/**
 * @param {HTMLElement[]} items
 * @param {HTMLElement[]} stops What takes the focus in each.
 */
function withArrowKeys(items, stops) {
  const all = make("div", { class: "scrolls" }, ...items);
  all.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const place = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    stops.at((place + step) % stops.length)?.focus();
  });
  return all;
}

/**
 * @param {Form} form
 * @returns {Promise<Record<string, unknown> | null>} The texts, by their boxes' ids.
 */
export async function fillIn(form) {
  const fields = form.components.map(({ label, description, component: box }, place) => {
    const input = make(box.style === 2 ? "textarea" : "input", {
      name: box.custom_id,
      placeholder: box.placeholder,
      required: box.required ?? true,
      minlength: box.min_length,
      maxlength: box.max_length,
      autofocus: place === 0,
    });
    input.value = box.value ?? "";
    return make("label", { class: "field" }, label, make("small", {}, description), input);
  });
  const submit = make("footer", {}, make("button", { class: "button primary" }, words("submit")));
  const filled = await ask(
    "form",
    form.title,
    make("div", { class: "scrolls" }, ...fields),
    submit,
  );
  return filled && Object.fromEntries(filled);
}

/** @param {Attachment} picture */
export function enlarge({ url, alt, name }) {
  const zoom = button(
    { "aria-pressed": "false", "aria-label": words("enlarge") },
    () => {
      zoom.ariaPressed = String(zoom.ariaPressed === "false");
      zoom.scrollIntoView({ block: "center", inline: "center" });
    },
    make("img", { src: url, alt }),
  );
  ask("picture", name, zoom);
}
