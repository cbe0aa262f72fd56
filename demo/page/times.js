/** Times by the simulated clock, in the viewer's language and time zone. */

import { findAll } from "./dom.js";
import { state } from "./state.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} Discord's styles, and the page's own. */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  clock: { weekday: "short", hour: "numeric", minute: "2-digit" },
  today: { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** @type {Map<string, Intl.DateTimeFormat>} They are slow to make. */
const formats = new Map();
let ahead = 0;

const now = () => Date.now() / 1000 + ahead;

/** @param {number} serverNow In seconds, like all times here. */
export function setClock(serverNow) {
  const jumped = Math.abs(serverNow - now()) > 60;
  ahead = serverNow - Date.now() / 1000;
  if (jumped) showTimes();
}

/**
 * @param {string} style
 * @param {number} at
 */
export function timeText(style, at = now()) {
  if (style === "R") return relative(at - now());
  const key = `${state.language} ${style}`;
  const format = formats.get(key) ?? new Intl.DateTimeFormat(state.language, STYLES[style]);
  formats.set(key, format);
  return format.format(at * 1000);
}

/** @param {number} seconds */
function relative(seconds) {
  const [unit, length] = UNITS.find(([, size]) => Math.abs(seconds) >= size * 0.95) ?? [
    "second",
    1,
  ];
  return new Intl.RelativeTimeFormat(state.language).format(Math.round(seconds / length), unit);
}

/** @param {ParentNode} [within] */
export function showTimes(within = document) {
  for (const time of findAll("time", within)) {
    const text = timeText(time.dataset.style ?? "f", Number(time.dataset.at ?? now()));
    if (time.textContent !== text) time.textContent = text;
  }
}

setInterval(showTimes, 10_000);
