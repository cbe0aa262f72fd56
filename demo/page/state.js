/** What the server last said that this tab shows. */

/** @import {Channel, State} from "./types.js" */

/** @type {State} */
export const state = {
  viewer: "",
  channel: "",
  language: "en",
  languages: {},
  words: {},
  commands: [],
  members: [],
  roles: [],
  channels: [],
  order: [],
};

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function words(key, values = {}) {
  return (state.words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} name In English, or in the viewer's language. */
export function commandNamed(name) {
  const { commands } = state;
  return commands.find((c) => c.name === name) ?? commands.find((c) => c.label === name);
}

/** @param {Channel} channel */
export function channelLabel({ kind, name }) {
  return `${kind === "direct" ? "@" : "#"}${name}`;
}
