/** The field for one option of a command. */

/** @import {Choice, Option} from "./types.js" */
import { make } from "./dom.js";
import { channelLabel, state, words } from "./state.js";
import { showSuggestions, suggestsFor } from "./suggestions.js";

/**
 * @typedef {object} Field
 * @property {HTMLInputElement | HTMLSelectElement} input
 * @property {() => unknown} read Its value, or a promise of that; undefined if it is empty.
 */

const LARGEST_FILE = 10 * 2 ** 20;
const CHANNEL_TYPES = { text: 0, direct: 1, thread: 11 };

/**
 * @param {Option} option
 * @param {(typed: string) => Promise<Choice[]>} suggest
 * @returns {Field}
 */
export function fieldFor(option, suggest) {
  const choices = fixedChoices(option);
  if (choices) return listField(choices);
  if (option.kind === "attachment") return fileField();
  return option.autocomplete ? suggestingField(option, suggest) : textField(option);
}

/**
 * @param {Option} option
 * @returns {Choice[] | null}
 */
function fixedChoices({ kind, choices, channel_types: types }) {
  switch (kind) {
    case "boolean":
      return [true, false].map((value) => ({ label: words(value ? "yes" : "no"), value }));
    case "user":
    case "mentionable":
      return state.members.map(({ id, name }) => ({ label: name, value: { type: "member", id } }));
    case "role":
      return state.roles.map(({ id, name }) => ({
        label: name,
        value: { type: "serverrole", id },
      }));
    case "channel":
      return state.channels
        .filter((c) => (types.length ? types.includes(CHANNEL_TYPES[c.kind]) : c.kind !== "direct"))
        .map((c) => ({ label: channelLabel(c), value: { type: "channel", id: c.id } }));
    default:
      return choices.length ? choices : null;
  }
}

/** @param {Choice[]} choices */
function listField(choices) {
  const options = choices.map(({ label }) => make("option", {}, label));
  const input = make("select", {}, make("option", { value: "" }, "—"), ...options);
  return { input, read: () => choices[input.selectedIndex - 1]?.value };
}

function fileField() {
  const input = make("input", { type: "file" });
  input.addEventListener("change", () => {
    const size = input.files?.[0]?.size ?? 0;
    input.setCustomValidity(size > LARGEST_FILE ? words("too-large") : "");
  });
  const read = async () => {
    const file = input.files?.[0];
    return file && { type: "attached", name: file.name, data: await inBase64(file) };
  };
  return { input, read };
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function inBase64(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve, reject) => {
    reader.addEventListener("load", () => resolve(String(reader.result).split(",")[1] ?? ""));
    reader.addEventListener("error", () => reject(reader.error));
  });
}

/** @param {Option} option */
function textField(option) {
  const isText = option.kind === "string";
  const input = make("input", {
    type: isText || option.autocomplete ? "text" : "number",
    step: option.kind === "number" && "any",
    min: option.min_value,
    max: option.max_value,
    minlength: option.min_length,
    maxlength: option.max_length,
    autocapitalize: "off",
  });
  const read = () => {
    const typed = input.value.trim();
    if (!typed) return undefined;
    return isText ? typed : Number(typed);
  };
  return { input, read };
}

/**
 * As on Discord, a suggestion shows its label and sends its value, and anything may be typed.
 * @param {Option} option
 * @param {(typed: string) => Promise<Choice[]>} suggest
 */
function suggestingField(option, suggest) {
  const { input, read } = textField(option);
  /** @type {Choice | undefined} */
  let taken;
  const offer = async () => {
    const typed = input.value;
    const choices = await suggest(typed === taken?.label ? "" : typed);
    if (input.value !== typed || document.activeElement !== input) return;
    const items = choices.map((choice) => {
      const take = () => {
        taken = choice;
        input.value = choice.label;
      };
      return { label: choice.label, take };
    });
    showSuggestions(input, words("suggestions"), items, -1);
  };
  suggestsFor(input);
  input.addEventListener("focus", offer);
  input.addEventListener("input", offer);
  return { input, read: () => (taken?.label === input.value ? taken.value : read()) };
}
