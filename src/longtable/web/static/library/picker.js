// The control for a text field that takes an entry from a library.
// What it keeps in a draft is a built-in name, or `{kind, name, text}` with the entry's exported file.
import { $, h, same } from "../dom.js";
import { findEntries, Library, OWNERS } from "./api.js";

const MOST_UNSEARCHED = 12;
const isSame = (one, other) => one.name === other.name && one.kind === other.kind;

/** What a field's value is called: it is a built-in name, or an exported file that ends with the entry. */
export function entryName(text) {
  if (!text.includes("=")) return text;
  const lastEntry = text.split(/^\[\[\w+\]\]$/m).at(-1);
  return lastEntry.match(/^name = "(.*)"$/m)?.[1].replace(/\\(.)/g, "$1") ?? "From a file";
}

/** Serves all the library fields of one form. `redraw` is called when there is news, and `track` with what a move must await. */
export class Picker {
  #shelf = null;
  #trouble = "";
  #exports = new Map();
  #sought = new Map();
  #expected = null; // the field for which the visitor went to make an entry

  constructor({ redraw, track }) {
    Object.assign(this, { redraw, track });
    this.library = new Library($("[data-game]").dataset.game);
    addEventListener("focus", () => this.load());
    document.addEventListener("visibilitychange", () => document.hidden || this.load());
    this.load();
  }

  async load() {
    const before = this.#shelf;
    try {
      this.#shelf = await this.library.ask();
    } catch (trouble) {
      this.#trouble = `Your library cannot be read. ${trouble.message}`;
      return this.redraw();
    }
    if (same(before, this.#shelf) && !this.#trouble) return;
    this.#trouble = "";
    this.#exports.clear();
    const isNew = ({ id, kind }) => id && this.#expected.kinds.includes(kind) && !before.entries.some((old) => old.id === id);
    const made = before && this.#expected && this.#shelf.entries.findLast(isNew);
    if (made) {
      this.#expected.set({ kind: made.kind, name: made.name });
      this.#expected = null;
    }
    this.redraw();
  }

  #offered(field) {
    const entries = this.#shelf?.entries.filter(({ kind }) => field.library.includes(kind)) ?? [];
    const builtIn = (name) => entries.find((each) => each.owner === "built-in" && each.name === name) ?? { name, owner: "built-in" };
    return [...entries.filter(({ owner }) => owner !== "built-in"), ...field.suggestions.map(builtIn)];
  }

  /** Keep a chosen entry's file up to date with the library. */
  #fetch(entry, given) {
    const id = `${entry.kind}/${entry.name}`;
    if (!this.#exports.has(id)) this.#exports.set(id, { file: this.library.export(entry), takers: new WeakSet() });
    const { file, takers } = this.#exports.get(id);
    if (takers.has(given)) return;
    takers.add(given);
    const failed = (trouble) => {
      this.#trouble = `${entry.name} cannot be fetched. ${trouble.message}`;
      this.redraw();
    };
    this.track(file.then((text) => (given.text = text), failed));
  }

  control(field, given, set, key) {
    const offered = this.#offered(field);
    const isNamed = typeof given === "string";
    const isIt = (each) => (isNamed ? each.owner === "built-in" && each.name === given : each.owner !== "built-in" && isSame(each, given));
    const chosen = offered.find(isIt);
    if (chosen && !isNamed) this.#fetch(chosen, given);

    const sought = this.#sought.get(key) ?? "";
    const found = findEntries(offered, sought);
    const listed = offered.filter((each) => each === chosen || found.includes(each));
    const option = (each) => h("option", { value: offered.indexOf(each), selected: each === chosen }, each.name);
    const groups = Object.entries(OWNERS).map(([owner, label]) => {
      const options = listed.filter((each) => each.owner === owner).map(option);
      return options.length > 0 && h("optgroup", { label }, options);
    });
    const held = !chosen && (isNamed ? entryName(given) : given.name);
    const stray = (held || (!chosen && field.min > 0)) && h("option", { selected: true, disabled: true }, held || "Choose…");
    const none = !field.min && h("option", { value: "", selected: !chosen && !held }, "None");
    const choose = (entry) => set(!entry ? "" : entry.owner === "built-in" ? entry.name : { kind: entry.kind, name: entry.name });
    const onchange = ({ target }) => choose(offered[target.value]);
    const seek = ({ target: { value }, isComposing }) => {
      this.#sought.set(key, value);
      if (isComposing) return; // drawing the box again would end the word
      const [best] = value.trim() ? findEntries(offered, value) : [];
      if (best && best !== chosen) choose(best);
      else this.redraw();
    };
    const search = {
      type: "text",
      value: sought,
      placeholder: "Search",
      autocomplete: "off",
      oninput: seek,
      onkeydown: (event) => void (event.key === "Enter" && event.preventDefault()),
      "aria-label": `Search: ${field.label}`,
      "data-key": `${key}/search`,
    };
    const box = offered.length > MOST_UNSEARCHED && h("input", search);
    if (box) box.addEventListener("compositionend", seek);
    const make = {
      href: `/library/${this.library.game}?new=${field.library[0]}`,
      target: "_blank",
      onclick: () => void (this.#expected = { kinds: field.library, set }),
      "data-key": `${key}/make`,
    };
    return h(
      "div",
      { class: "field picker" },
      h("span", {}, field.label),
      h("div", {}, h("select", { onchange, "aria-label": field.label, "data-key": key }, stray, none, groups), box, h("a", make, "Make one…")),
      !found.length && sought && h("small", { role: "status" }, `Nothing matches “${sought}”.`),
      chosen?.summary && h("small", { class: "summary" }, chosen.summary),
      field.help && h("small", {}, field.help),
      this.#trouble && h("small", { class: "trouble", role: "alert" }, this.#trouble),
    );
  }
}
