/** The list above the command box. It serves whichever field is being typed in. */

import { find, make } from "./dom.js";
import { state, words } from "./state.js";

/** @typedef {{label: string, detail?: string, take: () => void}} Suggestion */

const list = find("#suggestions");

/** @type {{field: HTMLInputElement, items: Suggestion[], active: number} | null} */
let open = null;

/**
 * Lets the arrow keys, Enter and Escape in a field work the list.
 * @param {HTMLInputElement} field
 */
export function suggestsFor(field) {
  field.role = "combobox";
  field.ariaAutoComplete = "list";
  field.ariaExpanded = "false";
  field.setAttribute("aria-controls", list.id);
  field.addEventListener("blur", () => open?.field === field && hideSuggestions());
  field.addEventListener("keydown", (event) => {
    if (open?.field !== field || event.isComposing) return;
    const { items, active } = open;
    if (event.key === "ArrowDown") activate((active + 1) % items.length);
    else if (event.key === "ArrowUp") activate(active > 0 ? active - 1 : items.length - 1);
    else if (event.key === "Escape") hideSuggestions();
    else if (event.key === "Enter" && items[active]) take(items[active]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/**
 * @param {HTMLInputElement} field
 * @param {string} title
 * @param {Suggestion[]} items
 * @param {number} active The one that Enter takes; with −1, what was typed stands.
 */
export function showSuggestions(field, title, items, active) {
  hideSuggestions();
  open = { field, items, active };
  const options = items.map((item, place) => {
    const attributes = { role: "option", id: `suggestion-${place}` };
    const option = make(
      "div",
      attributes,
      make("span", {}, item.label),
      item.detail && make("small", {}, item.detail),
    );
    option.addEventListener("click", () => take(item));
    return option;
  });
  const why = words(state.commands.length ? "nothing-found" : "no-commands");
  const nothing = make("div", { role: "option", "aria-disabled": "true" }, why);
  list.replaceChildren(...(items.length ? options : [nothing]));
  list.ariaLabel = title;
  list.hidden = false;
  list.scrollTop = 0;
  field.ariaExpanded = "true";
  activate(active);
}

/** @returns {boolean} Whether there were any. */
export function hideSuggestions() {
  if (!open) return false;
  open.field.ariaExpanded = "false";
  open.field.removeAttribute("aria-activedescendant");
  open = null;
  list.hidden = true;
  return true;
}

/** @param {Suggestion} item */
function take(item) {
  hideSuggestions();
  item.take();
}

/** @param {number} place */
function activate(place) {
  const option = list.children[place];
  if (!open?.items.length || !option) return;
  open.active = place;
  for (const other of list.children) other.ariaSelected = String(other === option);
  open.field.setAttribute("aria-activedescendant", option.id);
  option.scrollIntoView({ block: "nearest" });
}

// The field keeps the focus, or the list would be gone before the click.
list.addEventListener("mousedown", (event) => event.preventDefault());
