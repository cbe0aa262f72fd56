/** One message, with its files and controls. */

/** @import {Attachment, Control, Message} from "./types.js" */
import { avatar } from "./avatar.js";
import { startCommand } from "./composer.js";
import { act } from "./connection.js";
import { chooseFrom, enlarge } from "./dialogs.js";
import { busyWith, button, drawEmoji, findAll, make } from "./dom.js";
import { interact } from "./interact.js";
import { commandNamed, state, words } from "./state.js";
import { showTimes } from "./times.js";

/** @type {Record<number, string>} */
const BUTTON_STYLES = { 1: "primary", 3: "success", 4: "danger" };

/** @param {Message} message */
export function messageElement(message) {
  const { author, command } = message;
  const heading = make(
    "header",
    { id: `by-${message.id}` },
    make("bdi", { class: "author" }, author.name),
    message.byBot && make("span", { class: "tag" }, words("bot")),
    make("time", { "data-at": message.at, "data-style": "clock" }),
    message.edited && make("small", {}, words("edited")),
  );
  const used = command && words("used", { name: command.by, command: slashed(command.name) });
  const made = make(
    "article",
    {
      id: `message-${message.id}`,
      class: [message.private && "private", message.pingsViewer && "pings"]
        .filter(Boolean)
        .join(" "),
      tabindex: -1,
      "aria-labelledby": heading.id,
      "data-author": author.id,
    },
    used && make("p", { class: "cause" }, used),
    avatar(author),
    heading,
    text(message),
    ...message.files.map(attachment),
    ...message.rows.map((row) =>
      make("div", { class: "row" }, ...row.map((part) => control(message.id, part))),
    ),
    message.private && privacyNote(message.id),
  );
  showTimes(made);
  return made;
}

/** @param {string} name */
function slashed(name) {
  return `/${commandNamed(name)?.label ?? name}`;
}

/** @param {Message} message */
function text({ html, loading, opensThread }) {
  if (loading) return make("div", { class: "text loading" }, words("thinking"));
  const made = make("div", { class: "text" });
  made.innerHTML = html; // made by demo/markdown.py, which escapes all that people write
  findAll("*", made).forEach(drawEmoji);
  if (opensThread) made.firstElementChild?.prepend(`${words("started-thread")} `);
  for (const mention of findAll("[data-command]", made)) {
    const name = mention.dataset.command ?? "";
    mention.textContent = slashed(name);
    mention.addEventListener("click", () => startCommand(name));
  }
  return made;
}

/** @param {Attachment} file */
function attachment(file) {
  if (file.size) {
    const [width, height] = file.size;
    const picture = make("img", { loading: "lazy", src: file.url, alt: file.alt, width, height });
    const made = button(
      { class: "picture", title: words("enlarge") },
      () => enlarge(file),
      picture,
    );
    made.style.setProperty("--shape", String(width / height));
    return made;
  }
  const size = Math.ceil(file.bytes / 1000).toLocaleString(state.language);
  const attributes = { class: "file", href: file.url, download: file.name };
  return make("a", attributes, make("bdi", {}, file.name), make("small", {}, `${size} kB`));
}

/**
 * @param {string} message Its id.
 * @param {Control} part
 */
function control(message, part) {
  const { custom_id: id, disabled } = part;
  if (part.options) {
    const title = part.placeholder ?? words("choose");
    const chosen = part.options.filter((option) => option.default);
    const shown = chosen.map(({ emoji, label }) => `${emoji?.name ?? ""} ${label}`).join(", ");
    const name = shown ? `${title}: ${shown}` : title;
    const attributes = { class: "list", "aria-haspopup": "dialog", "aria-label": name, disabled };
    /** @param {HTMLElement} list */
    const open = async (list) => {
      const values = await chooseFrom(part);
      if (values) await busyWith(list, () => interact({ type: "click", message, id, values }));
    };
    return button(attributes, open, make("span", { class: !shown && "faint" }, shown || title));
  }
  const emoji =
    part.emoji && make("span", { "aria-hidden": part.label && "true" }, part.emoji.name);
  const label = part.label && make("span", {}, part.label);
  if (part.url) {
    const inside = part.url.match(/^https:\/\/discord\.com\/channels\/[^/]+\/([\d/]+)$/);
    const link = inside ? { href: `#${inside[1]}` } : { href: part.url, target: "_blank" };
    return make("a", { class: "button", ...link }, emoji, label);
  }
  return button(
    { class: `button ${BUTTON_STYLES[part.style ?? 0] ?? ""}`, disabled },
    (pressed) => busyWith(pressed, () => interact({ type: "click", message, id })),
    emoji,
    label,
  );
}

/** @param {string} message Its id. */
function privacyNote(message) {
  const dismiss = button({}, () => act({ type: "dismiss", message }), words("dismiss"));
  return make("footer", {}, `${words("private")} · `, dismiss);
}
