/** A member's round picture. */

import { make } from "./dom.js";
import { state } from "./state.js";

/** @param {{id: string, name: string}} member */
export function avatar({ id, name }) {
  const place = state.members.findIndex((member) => member.id === id);
  if (place < 0) return make("img", { class: "avatar", src: "logo.svg", alt: "" });
  const made = make("span", { class: "avatar", "aria-hidden": "true" }, [...name][0]);
  made.style.setProperty("--hue", String(20 + place * 105));
  return made;
}
