// Controls for an entry's fields, drawn from the description of its shape. They change the entry in place.
import { button, fill, h } from "../dom.js";

const A_PARAGRAPH = 100;
const A_LONG_LINE = 50;
const MOST_BOXES = 8;
const MOST_UNFOLDED = 4;
const capitalized = (text) => String(text).replace(/^./, (first) => first.toUpperCase());
const nameOf = (item) => item?.name ?? (item?.kind && item.text);

/** What a field holds before anything is given. */
export function blank(field) {
  if (field.default !== null) return structuredClone(field.default);
  if (!field.required) return null;
  if (field.type === "group") return field.ordered ? field.fields.map(blank) : filledIn(field.fields, {});
  if (field.type === "list") return field.key ? {} : Array.from({ length: field.min ?? 0 }, () => blank(field.item));
  return { number: field.min ?? 0, toggle: false, choice: field.choices?.[0] }[field.type] ?? "";
}

export const filledIn = (fields, entry) => ({ ...Object.fromEntries(fields.map((field) => [field.name, blank(field)])), ...entry });

export class Controls {
  #unfolded = new WeakSet();

  /** `names(field)` gives the names on offer for a field, each as `{name, summary}`. */
  constructor(root, fields, entry, { names, onchange, onunfold }) {
    Object.assign(this, { root, fields, entry, names, onchange, onunfold });
    this.draw();
  }

  draw() {
    this.menus = [];
    fill(this.root, this.fields.map((field) => this.#control(field, this.entry, field.name, [field.name])));
  }

  /** Fill the menus of names afresh, as what they offer may have changed. */
  refresh() {
    for (const refill of this.menus) refill();
  }

  #changed({ redraw = false } = {}) {
    if (redraw) this.draw();
    else this.refresh();
    this.onchange();
  }

  /** The control for `holder[key]`. */
  #control(field, holder, key, path) {
    if (holder[key] === undefined) holder[key] = blank(field);
    const id = `field-${path.join("-")}`;
    const set = (value, how) => {
      holder[key] = value;
      this.#changed(how);
    };
    const notes = [field.help && h("small", { id: `${id}-help` }, field.help), h("small", { id: `${id}-fault`, class: "trouble" })];
    const box = { class: `control ${field.type}${field.type === "text" && field.max > A_LONG_LINE ? " long" : ""}`, "data-path": path.join("/") };
    if (field.type === "list" || field.type === "group") {
      const parts = field.type === "list" ? this.#list(field, holder[key] ?? (field.key ? {} : []), path, set) : this.#group(field, holder[key], path, set);
      return h("fieldset", box, h("legend", {}, field.label), parts, notes);
    }
    const input = this.#input(field, () => holder[key], set);
    Object.assign(input, { id }).dataset.key = id;
    input.setAttribute("aria-describedby", `${id}-help ${id}-fault`);
    return h("div", box, h("label", { for: id }, field.label), input, notes);
  }

  #input(field, held, set) {
    const value = held();
    if (field.type === "toggle") return h("input", { type: "checkbox", checked: value === true, onchange: ({ target }) => set(target.checked) });
    if (field.type === "choice") return this.#menu(field, held, set, () => field.choices.map((choice) => [choice, /^d\d/.test(choice) ? choice : capitalized(choice)]));
    if (field.type === "name") return this.#menu(field, held, set, () => this.names(field).map(({ name }) => [name, name]));
    if (field.type === "number") {
      const oninput = ({ target }) => set(target.value === "" ? (field.required || field.default !== null ? "" : null) : Number(target.value));
      return h("input", { type: "number", value, min: field.min, max: field.max, step: field.fractions && "any", oninput });
    }
    const oninput = ({ target }) => set(target.value);
    return field.max > A_PARAGRAPH ? h("textarea", { rows: 2, oninput }, value) : h("input", { type: "text", value, autocomplete: "off", oninput });
  }

  /** A value that is no longer on offer stays in the menu, so that its fault has something to point at. */
  #menu(field, held, set, offered) {
    let options = [];
    const menu = h("select", { onchange: () => set(options[menu.selectedIndex][0]) });
    const refill = () => {
      const empty = field.type === "name" || blank(field) === null ? [[blank(field), field.required ? "Choose…" : "None"]] : [];
      const [value, fresh] = [held(), [...empty, ...offered()]];
      if (!fresh.some(([each]) => each === value)) fresh.push([value, value]);
      if (String(fresh) === String(options) && options[menu.selectedIndex]?.[0] === value) return;
      options = fresh;
      menu.replaceChildren(...options.map(([each, label]) => h("option", { selected: each === value }, label)));
    };
    refill();
    this.menus.push(refill);
    return menu;
  }

  #group(field, value, path, set) {
    if (value === null) return button(`Add: ${field.label}`, () => set(blank({ ...field, required: true }), { redraw: true }));
    const parts = field.fields.map((part, n) => this.#control(part, value, field.ordered ? n : part.name, [...path, field.ordered ? n : part.name]));
    return [h("div", { class: "controls" }, parts), blank(field) === null && button("Leave out", () => set(null, { redraw: true }), { class: "link" })];
  }

  #list(field, value, path, set) {
    if (field.key) return this.#pairs(field, value, path, set);
    if (field.item.type === "choice" && field.item.choices.length <= MOST_BOXES) return this.#boxes(field, value, set);
    const remove = (n, what) =>
      button("Remove", () => set(value.toSpliced(n, 1), { redraw: true }), { class: "link", "aria-label": `Remove ${what}` });
    const hasRoom = !(value.length >= field.max);
    const addKey = `add-${path.join("-")}`;
    if (field.item.type === "name") {
      const summary = (name) => this.names(field.item).find((each) => each.name === name)?.summary;
      const adder = this.#menu({ ...field.item, required: true }, () => "", (name) => set([...value, name], { redraw: true }), () =>
        this.names(field.item).map(({ name }) => [name, name]),
      );
      Object.assign(adder, { ariaLabel: `Add to ${field.label}` }).dataset.key = addKey;
      const row = (name, n) => h("div", { class: "named" }, h("span", {}, h("b", {}, name), " ", h("small", {}, summary(name))), remove(n, name));
      return [value.map(row), hasRoom && adder];
    }
    const row = (_, n) => {
      const label = `${field.label} ${n + 1}`;
      const drawn = () => h("div", { class: "row" }, this.#control({ ...field.item, label }, value, n, [...path, n]), remove(n, label));
      return value.length > MOST_UNFOLDED && nameOf(value[n]) !== undefined ? this.#folded(value[n], label, [...path, n], drawn) : drawn();
    };
    const add = () => {
      const item = blank(field.item);
      if (field.item.type === "group") this.#unfolded.add(item);
      set([...value, item], { redraw: true });
    };
    return [value.map(row), hasRoom && button(`Add to ${field.label}`, add, { "data-key": addKey })];
  }

  /** In a long list an item is only its name, and gets its controls when it is opened. */
  #folded(item, label, path, drawn) {
    const [summary, fault] = [h("summary"), h("small", { class: "trouble" })];
    const details = h("details", { open: this.#unfolded.has(item) }, summary, this.#unfolded.has(item) && drawn());
    const retitle = () => (summary.textContent = nameOf(item) || label);
    details.ontoggle = () => {
      this.#unfolded[details.open ? "add" : "delete"](item);
      if (details.children.length > 1) return;
      details.append(drawn());
      this.onunfold();
    };
    retitle();
    this.menus.push(retitle);
    return h("div", { class: "control", "data-path": path.join("/") }, details, fault);
  }

  #boxes(field, value, set) {
    const box = (choice) => {
      const onchange = ({ target }) => set((value = field.item.choices.filter((each) => (each === choice ? target.checked : value.includes(each)))));
      return h("label", { class: "check" }, h("input", { type: "checkbox", checked: value.includes(choice), onchange }), choice);
    };
    return h("div", { class: "buttons" }, field.item.choices.map(box));
  }

  /** A list with keys is edited as rows of a key and a value. */
  #pairs(field, value, path, set) {
    const rows = Object.entries(value);
    const keep = (kept, how) => set(Object.fromEntries(kept), how);
    const row = ([key], n) => {
      const name = this.#input(field.key, () => rows[n][0], (given) => (rows[n][0] = given));
      name.ariaLabel = `${field.label} ${n + 1}`;
      name.addEventListener("change", () => keep(rows.map(([each], m) => [each, Object.values(value)[m]]), { redraw: true }));
      const remove = button("Remove", () => keep(Object.entries(value).toSpliced(n, 1), { redraw: true }), { class: "link" });
      return h("div", { class: field.item.type === "number" ? "row pair" : "row" }, name, this.#control(field.item, value, key, [...path, key]), remove);
    };
    const unused = field.key.choices?.find((choice) => !(choice in value)) ?? "";
    return [rows.map(row), button(`Add to ${field.label}`, () => keep([...Object.entries(value), [unused, blank(field.item)]], { redraw: true }))];
  }
}
