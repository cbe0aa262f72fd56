/** On a narrow screen, the columns beside the chat slide in over it. */

import { find, findAll } from "./dom.js";

const wide = matchMedia("(min-width: 1000px)");
const scrim = find("#scrim");

/** @type {{drawer: HTMLElement, opener: HTMLElement} | null} */
let open = null;

export function closeDrawer() {
  if (!open) return;
  const { drawer, opener } = open;
  open = null;
  show(drawer, opener, false);
  opener.focus();
}

/**
 * @param {HTMLElement} drawer
 * @param {HTMLElement} opener
 * @param {boolean} shown
 */
function show(drawer, opener, shown) {
  drawer.classList.toggle("open", shown);
  opener.ariaExpanded = String(shown);
  find("main").inert = shown;
  scrim.hidden = !shown;
}

for (const opener of findAll(".opener")) {
  const drawer = find(`#${opener.getAttribute("aria-controls")}`);
  opener.addEventListener("click", () => {
    if (!wide.matches) {
      open = { drawer, opener };
      show(drawer, opener, true);
    }
    drawer.focus();
  });
}
scrim.addEventListener("click", closeDrawer);
wide.addEventListener("change", closeDrawer);
addEventListener("keydown", ({ key }) => key === "Escape" && closeDrawer());
