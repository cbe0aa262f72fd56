/** What surrounds the chat: the channels, the people to be, the clock and the language. */

/** @import {Channel, Member} from "./types.js" */
import { avatar } from "./avatar.js";
import { act, choose } from "./connection.js";
import { busyWith, button, find, findAll, make } from "./dom.js";
import { closeDrawer } from "./drawers.js";
import { channelLabel, state, words } from "./state.js";
import { showTimes, timeText } from "./times.js";
import { busyToast, toast } from "./toast.js";

const language = /** @type {HTMLSelectElement} */ (find("#language"));

export function showWords() {
  document.documentElement.lang = state.language;
  for (const part of findAll("[data-text]")) part.textContent = words(part.dataset.text ?? "");
  for (const part of findAll("[data-label]")) part.ariaLabel = words(part.dataset.label ?? "");
  find("#typed").setAttribute("placeholder", words("compose"));
  language.replaceChildren(
    ...Object.entries(state.languages).map(([value, name]) =>
      make("option", { value, lang: value, selected: value === state.language }, name),
    ),
  );
  showTimes();
}

export function showChannels() {
  const { channels } = state;
  const here = channels.find(({ id }) => id === state.channel);
  const withThreads = channels
    .filter(({ kind }) => kind === "text")
    .flatMap((channel) => [channel, ...channels.filter(({ parent }) => parent === channel.id)]);
  refill("#channels", withThreads.map(channelItem));
  refill("#direct", channels.filter(({ kind }) => kind === "direct").map(channelItem));

  const pings = channels.reduce((sum, channel) => sum + channel.pings, 0);
  find("#elsewhere").replaceChildren(
    mark(
      pings,
      channels.some(({ unread }) => unread),
    ),
  );
  if (here) {
    find("#title").replaceChildren(sign(here), make("bdi", {}, here.name));
    find("#beginning").textContent = words("begins", { channel: channelLabel(here) });
    document.title = `${pings ? `(${pings}) ` : ""}${channelLabel(here)} · ${words("server")}`;
  }
}

export function showPeople() {
  const people = state.members.filter(({ role }) => role);
  refill("#people", people.map(personItem));
  const viewer = people.find(({ id }) => id === state.viewer);
  if (viewer) {
    const othersPinged = people.some((person) => person !== viewer && person.pings);
    find("#viewer").replaceChildren(avatar(viewer), viewer.name, mark(0, othersPinged));
    find("#viewer").ariaLabel = words("you-are", { name: viewer.name });
  }
}

/**
 * Items that have not changed stay, and the focus keeps its place.
 * @param {string} selector
 * @param {HTMLElement[]} items
 */
function refill(selector, items) {
  const list = find(selector);
  const old = [...list.children];
  for (const [place, item] of items.entries()) {
    const before = old[place];
    const hadFocus = before?.contains(document.activeElement);
    if (!before) list.append(item);
    else if (!before.isEqualNode(item)) before.replaceWith(item);
    if (hadFocus) findAll("a, button", item)[0]?.focus();
  }
  for (const surplus of old.slice(items.length)) surplus.remove();
}

/** @param {Channel} channel */
function sign({ kind }) {
  return make("span", { class: "sign", "data-kind": kind, "aria-hidden": "true" });
}

/** @param {Channel} channel */
function channelItem(channel) {
  const { id, kind, name, pings, unread } = channel;
  const link = make(
    "a",
    { href: `#${id}`, class: unread && "unread", "aria-current": id === state.channel && "page" },
    kind === "direct" ? avatar(channel) : sign(channel),
    make("bdi", {}, name),
    mark(pings, unread),
  );
  link.addEventListener("click", closeDrawer);
  return make("li", { "data-kind": kind }, link);
}

/** @param {Member} person */
function personItem(person) {
  const become = () => {
    choose("viewer", person.id);
    closeDrawer();
  };
  const item = button(
    { "aria-pressed": String(person.id === state.viewer) },
    become,
    avatar(person),
    make("bdi", {}, person.name),
    make("small", {}, words(`role-${person.role}`)),
    mark(person.pings, false),
  );
  return make("li", {}, item);
}

/**
 * @param {number} count Of pings.
 * @param {boolean} unread
 */
function mark(count, unread) {
  if (!count && !unread) return "";
  const label = count ? words("pings", { count }) : words("unread");
  const attributes = { class: count ? "badge" : "dot", role: "img", "aria-label": label };
  return make("span", attributes, count > 0 && String(count));
}

/**
 * @param {HTMLElement} lever
 * @param {Parameters<typeof act>[0]} action
 * @param {(now: number | undefined) => string} report
 */
function pulls(lever, action, report) {
  const pull = async () => {
    // A league's last day takes a while, and is worth watching.
    closeDrawer();
    const answer = await busyToast(words("working"), () => act(action));
    if (answer) toast(report(answer.now));
  };
  lever.addEventListener("click", () => busyWith(lever, pull));
}

for (const lever of findAll("[data-skip]")) {
  const action = { type: "skip", hours: Number(lever.dataset.skip) };
  pulls(lever, action, (now) => words("skipped", { time: timeText("today", now) }));
}
pulls(find("#restart"), { type: "restart" }, () => words("restarted"));
language.addEventListener("change", () => choose("language", language.value));
