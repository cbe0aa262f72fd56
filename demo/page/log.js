/** The channel's messages: keeping them current, in view, and spoken. */

/** @import {Message} from "./types.js" */
import { addressed } from "./connection.js";
import { find, findAll, make } from "./dom.js";
import { awaitsAnswer } from "./interact.js";
import { messageElement } from "./message.js";
import { state } from "./state.js";

const log = find("#log");
/** Laid out from the bottom, so that 0 is the newest message and it stays there by itself. */
const scroller = find("#scroller");

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/** @param {Message[]} messages All of another channel, or of this one for another viewer. */
export function replaceMessages(messages) {
  shown.clear();
  for (const message of messages) shown.set(message.id, messageElement(message));
  log.replaceChildren(...shown.values());
  group();
  scroller.scrollTop = 0;
  goToAddressed();
}

/** @param {Message[]} changed Those that are new or were edited. */
export function updateMessages(changed) {
  const control = document.activeElement;
  const focused = control?.closest("article");
  const fresh = changed.filter(({ id }) => !shown.has(id));
  for (const message of changed) {
    const element = messageElement(message);
    const old = shown.get(message.id);
    if (old) old.replaceWith(element);
    else log.append(element);
    shown.set(message.id, element);
  }
  const kept = new Set(state.order);
  for (const [id, element] of shown) {
    if (!kept.has(id)) {
      element.remove();
      shown.delete(id);
    }
  }
  group();

  const answer = awaitsAnswer() ? shown.get(fresh.at(-1)?.id ?? "") : undefined;
  if (answer) scroller.scrollTop = 0;
  if (focused && (answer || !focused.isConnected)) {
    // The keyboard carries on from the answer, or from what has taken the message's place.
    const next = answer ?? document.getElementById(focused.id) ?? [...shown.values()].at(-1);
    const controls = next?.id === focused.id ? findAll(".row > *:enabled", next) : [];
    const same = controls.find(({ textContent }) => textContent === control?.textContent);
    (same ?? next)?.focus({ preventScroll: true });
  }
  speak(
    changed.filter((message) => fresh.includes(message) || message.rows.length || message.private),
  );
}

/** A run of plain messages by one author shares its heading. */
function group() {
  /** @type {HTMLElement | undefined} */
  let above;
  for (const element of findAll("article", log)) {
    const standsAlone = element.matches(".private, :has(.cause)") || above?.matches(".private");
    const follows = !standsAlone && above?.dataset.author === element.dataset.author;
    element.classList.toggle("follows", follows && Math.abs(sentAt(element) - sentAt(above)) < 420);
    above = element;
  }
}

/** @param {HTMLElement | undefined} element */
function sentAt(element) {
  return Number(element?.querySelector("header time")?.getAttribute("data-at"));
}

/**
 * The log itself is not live, or a screen reader would read out each channel that is opened.
 * @param {Message[]} messages
 */
function speak(messages) {
  if (!messages.length) return;
  const lines = messages.flatMap(({ id }) =>
    findAll(`#message-${id} :is(.author, .text > *)`).map((line) =>
      make("p", {}, line.textContent),
    ),
  );
  find("#spoken").replaceChildren(...lines);
}

function goToAddressed() {
  const { channel, message } = addressed();
  const target = shown.get(message ?? "");
  if (!target) return;
  history.replaceState(null, "", `#${channel}`); // so that the same link works again
  target.scrollIntoView({ block: "center" });
  target.focus({ preventScroll: true });
  target.animate({ backgroundColor: ["var(--mention)", "transparent"] }, 2000);
}

addEventListener("hashchange", goToAddressed);
