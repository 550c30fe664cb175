// Choosing settings, and values for them. A setting is a field, as the lab describes it.
import { button, fill, h } from "../dom.js";

/** Fill a menu with settings, under their groups. */
export function offer(select, settings, chosen) {
  const groups = [...new Set(settings.map(({ group }) => group))];
  const option = ({ name, label }) => h("option", { value: name, selected: name === chosen }, label);
  fill(select, groups.map((label) => h("optgroup", { label }, settings.filter(({ group }) => group === label).map(option))));
  return select;
}

/** A value near to how a setting stands, but not the same. */
function another({ options, default: now, max }) {
  return options ? (options.find(({ id }) => id !== now) ?? options[0]).id : now < max ? now + 1 : now - 1;
}

/** A list of settings, each with a new value. */
export class Changes {
  #rows = [];
  #settings = [];

  constructor(root, { least = 0, add }) {
    Object.assign(this, { root, least, add });
  }

  get values() {
    return Object.fromEntries(this.#rows.map(({ name, value }) => [name, value]));
  }

  /** The rows whose settings are still on offer stay. */
  show(settings) {
    this.#settings = settings;
    this.#rows = this.#rows.filter(({ name }) => this.#setting(name));
    while (this.#rows.length < this.least) this.#rows.push(this.#fresh());
    this.#draw();
  }

  #setting(name) {
    return this.#settings.find((each) => each.name === name);
  }

  #fresh(setting = this.#settings.find(({ name }) => !(name in this.values)) ?? this.#settings[0]) {
    return { name: setting.name, value: another(setting) };
  }

  #draw() {
    const add = () => {
      this.#rows.push(this.#fresh());
      this.#draw();
    };
    fill(this.root, this.#rows.map((row, place) => this.#line(row, place)), button(this.add, add, { "data-key": "add" }));
  }

  #line(row, place) {
    const { label, options, min, max, default: now } = this.#setting(row.name);
    const change = (rows) => {
      this.#rows.splice(place, 1, ...rows);
      this.#draw();
    };
    const onchange = ({ target }) => change([this.#fresh(this.#setting(target.value))]);
    const menu = offer(h("select", { onchange, "aria-label": "What to change", "data-key": `name-${place}` }), this.#settings, row.name);
    const option = ({ id, label }) => h("option", { value: id, selected: id === row.value }, label);
    const control = options
      ? h("select", { onchange: ({ target }) => (row.value = target.value) }, options.map(option))
      : h("input", { type: "number", min, max, required: true, value: row.value, oninput: ({ target }) => (row.value = target.valueAsNumber) });
    control.ariaLabel = label;
    const stands = h("small", {}, `As it stands: ${options?.find(({ id }) => id === now)?.label ?? now}`);
    const remove = this.#rows.length > this.least ? button("Remove", () => change([]), { "aria-label": `Remove: ${label}` }) : h("span");
    return h("div", { class: "change" }, menu, control, remove, stands);
  }
}
