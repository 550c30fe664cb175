// A part of a board with `data-own="KIND"` holds a <template> of a shortcut, and gets one for each of the visitor's own entries of that kind.
import { $, $$ } from "../dom.js";
import { Library } from "./api.js";

let entries = null;

function fillIn() {
  for (const part of $$("[data-panel] [data-own]")) {
    const model = $("template", part).content.firstElementChild;
    const shortcut = ({ kind, name }) => {
      const button = model.cloneNode();
      button.textContent = name;
      Object.assign(button.dataset, { entryKind: kind, entryName: name });
      return button;
    };
    for (const old of $$("[data-entry-name]", part)) old.remove();
    part.prepend(...entries.filter(({ kind, owner }) => kind === part.dataset.own && owner !== "built-in").map(shortcut));
  }
}

async function load() {
  if (!$("[data-panel] [data-own]")) return;
  entries ??= [];
  // Without the library there are only the built-in shortcuts. The form itself says what went wrong.
  ({ entries } = await new Library($("[data-game]").dataset.game).ask().catch(() => ({ entries })));
  fillIn();
}

export function showOwnEntries() {
  if (!entries) load();
  else if ($("[data-panel] [data-own]:not(:has([data-entry-name]))")) fillIn();
}

addEventListener("focus", load);
