/** The way to the server: news comes over a socket, and each action is a request. */

/** @import {Answer, News} from "./types.js" */
import { state, words } from "./state.js";
import { toast } from "./toast.js";

const RETRY_MS = 1000;

/** @type {WebSocket | undefined} */
let socket;

/** The channel and the message that the address names, so that links and Back work. */
export function addressed() {
  const [, channel, message] = location.hash.match(/^#(\d{1,19})(?:\/(\d+))?$/) ?? [];
  return { channel, message };
}

function look() {
  if (socket?.readyState !== WebSocket.OPEN) return;
  const wish = {
    viewer: sessionStorage.getItem("viewer") ?? undefined,
    language: sessionStorage.getItem("language") ?? undefined,
    channel: addressed().channel,
    visible: !document.hidden,
  };
  socket.send(JSON.stringify(wish));
}

/**
 * For this tab alone, so that each tab can be another player.
 * @param {"viewer" | "language"} what
 * @param {string} value
 */
export function choose(what, value) {
  sessionStorage.setItem(what, value);
  look();
}

/** @param {(news: News) => void} onNews */
export function connect(onNews) {
  socket = new WebSocket(`ws://${location.host}/news`);
  socket.addEventListener("open", look);
  socket.addEventListener("message", ({ data }) => onNews(JSON.parse(data)));
  socket.addEventListener("close", () => {
    toast(words("offline"));
    setTimeout(connect, RETRY_MS, onNews);
  });
}

addEventListener("hashchange", look);
document.addEventListener("visibilitychange", look);

/**
 * @param {{type: string} & Record<string, unknown>} action
 * @returns {Promise<Answer | null>} Null if it failed, which the viewer has then been told.
 */
export async function act(action) {
  const { viewer, channel, language } = state;
  const body = JSON.stringify({ viewer, channel, language, action });
  const response = await fetch("/act", { method: "POST", body }).catch(() => null);
  if (response?.ok) return response.json();
  if (response) toast(response.status < 500 ? await response.text() : words("no-answer"));
  else toast(words("offline"));
  return null;
}
