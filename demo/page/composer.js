/** The box under the chat, for messages and commands. */

/** @import {Command, Option} from "./types.js" */
/** @import {Field} from "./fields.js" */
import { act } from "./connection.js";
import { busyWith, button, byTouch, find, make } from "./dom.js";
import { fieldFor } from "./fields.js";
import { interact } from "./interact.js";
import { commandNamed, state, words } from "./state.js";
import { hideSuggestions, showSuggestions, suggestsFor } from "./suggestions.js";
import { toast } from "./toast.js";

const form = find("#composer");
const panel = find("#command");
const slash = find("#slash");
const typed = /** @type {HTMLInputElement} */ (find("#typed"));

/** @type {{command: Command, fields: Map<Option, Field>} | null} The command being filled in. */
let draft = null;

/**
 * @param {string} name
 * @param {string} [rest] What was typed after it, for its first box of text.
 */
export function startCommand(name, rest = "") {
  const command = commandNamed(name);
  if (!command) return toast(words("nothing-found"));
  const fields = new Map(
    command.options.map((option) => [option, fieldFor(option, (text) => suggest(option, text))]),
  );
  draft = { command, fields };
  const cancel = button({ class: "close", "aria-label": words("cancel") }, clearComposer);
  const title = make("h2", {}, `/${command.label}`, make("small", {}, command.description));
  const labelled = [...fields].map(([option, { input }]) => {
    input.required = option.required ?? false;
    const optional = !option.required && make("i", {}, words("optional"));
    const about = make("small", {}, option.description);
    return make("label", { class: "field" }, option.label, " ", optional, about, input);
  });
  panel.replaceChildren(
    make("header", {}, title, cancel),
    make("div", { class: "scrolls" }, ...labelled),
  );
  panel.ariaLabel = `/${command.label}`;
  panel.hidden = false;
  typed.value = `/${command.label}`;

  const inputs = [...fields.values()].map(({ input }) => input);
  const forText = rest ? inputs.find(({ type }) => type === "text") : undefined;
  if (forText) forText.value = rest;
  const first = forText ?? inputs[0];
  if (!byTouch.matches) (first ?? typed).focus();
  else if (first?.required && first.type === "text") first.focus();
  else typed.blur();
}

export function clearComposer() {
  typed.value = "";
  const hadFocus = panel.contains(document.activeElement);
  dropDraft();
  if (hadFocus && !byTouch.matches) typed.focus();
}

function dropDraft() {
  hideSuggestions();
  draft = null;
  panel.hidden = true;
  panel.replaceChildren();
}

/** @param {(option: Option) => boolean} wanted */
async function filledIn(wanted) {
  const fields = [...(draft?.fields ?? [])].filter(([option]) => wanted(option));
  const values = fields.map(async ([{ name }, field]) => [name, await field.read()]);
  return Object.fromEntries(await Promise.all(values));
}

/**
 * @param {Option} option
 * @param {string} text
 */
async function suggest(option, text) {
  const name = draft?.command.name;
  const options = await filledIn((other) => other !== option && other.kind !== "attachment");
  const answer = await act({ type: "suggest", name, options, option: option.name, typed: text });
  return answer?.suggestions ?? [];
}

/** By their names in English or the viewer's language, those that fit best first. */
function matchingCommands() {
  const text = typed.value.slice(1).trimStart();
  const query = text.toLowerCase();
  const found = state.commands.flatMap((command) => {
    const names = [command.label, command.name];
    const whole = names.find((name) => `${query} `.startsWith(`${name} `));
    if (whole) return { command, rank: 0, rest: text.slice(whole.length).trim() };
    if (names.some((name) => name.startsWith(query))) return { command, rank: 1, rest: "" };
    return names.some((name) => name.includes(query)) ? { command, rank: 2, rest: "" } : [];
  });
  return found.sort((one, other) => one.rank - other.rank);
}

function offerCommands() {
  dropDraft();
  if (!typed.value.startsWith("/")) return;
  const items = matchingCommands().map(({ command, rest }) => ({
    label: `/${command.label}`,
    detail: command.description,
    take: () => pick(command, rest),
  }));
  showSuggestions(typed, words("commands"), items, 0);
}

/**
 * @param {Command} command
 * @param {string} rest
 */
function pick(command, rest) {
  if (command.options.length) startCommand(command.name, rest);
  else send({ type: "command", name: command.name, options: {} });
}

/** @param {Parameters<typeof act>[0]} action */
async function send(action) {
  clearComposer();
  if (byTouch.matches) typed.blur();
  await interact(action);
}

async function submit() {
  const text = typed.value.trim();
  if (draft) {
    const { name } = draft.command;
    await send({ type: "command", name, options: await filledIn(() => true) });
  } else if (text.startsWith("/")) {
    const [best] = matchingCommands();
    if (best && text !== "/") pick(best.command, best.rest);
    else offerCommands();
  } else if (text) {
    await send({ type: "say", text });
  }
}

suggestsFor(typed);
typed.addEventListener("input", offerCommands);
slash.addEventListener("mousedown", (event) => event.preventDefault());
slash.addEventListener("click", () => {
  if (hideSuggestions()) return clearComposer();
  typed.value = "/";
  if (!byTouch.matches) typed.focus();
  offerCommands();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  busyWith(form, submit);
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Escape") clearComposer();
  if (event.key === "Enter" && event.target instanceof HTMLSelectElement) {
    event.preventDefault();
    /** @type {HTMLFormElement} */ (form).requestSubmit();
  }
});
document.addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Node && !form.contains(target)) hideSuggestions();
});
addEventListener("keydown", (event) => {
  const isTyping = document.activeElement?.matches("input, textarea, select, dialog *");
  if (event.key === "/" && !isTyping) typed.focus();
});
