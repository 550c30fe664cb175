// One entry, edited. The server checks it as it is typed, and a draft outlives a reload.
import { kept } from "../api.js";
import { $, $$, fill, h, same } from "../dom.js";
import { Controls, filledIn } from "./controls.js";

const TYPING_MS = 250;

export class Editor {
  #checks = 0;
  #timer;
  #was; // what the control that has the focus held when it got it

  /** `entries()` gives all that is on offer. `onclose` is given the saved entry, if there is one. */
  constructor(form, library, { entries, onclose }) {
    Object.assign(this, { form, library, entries, onclose });
    this.draft = kept("sessionStorage", `library-draft.${library.game}`, null);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#save();
    };
    form.addEventListener("focusin", ({ target }) => (this.#was = target.value));
    form.addEventListener("change", ({ target }) => this.#carryName(target));
    $("#test", form)?.addEventListener("click", () => this.#test());
    $("#cancel", form).onclick = () => (same(this.entry, this.before) || confirm("Discard your changes?")) && this.#close();
  }

  /** `id` is that of the entry to change. Without one, saving adds an entry. */
  open(kind, { id = null, entry = {}, isDraft = false } = {}) {
    Object.assign(this, { kind, id, entry: filledIn(kind.fields, structuredClone(entry)), showsAll: id !== null });
    $("h2", this.form).textContent = id ? `${kind.title}: ${entry.name}` : `New ${kind.title.toLowerCase()}`;
    $("#test", this.form)?.replaceChildren(`Test this ${kind.title.toLowerCase()}`);
    if ($("#test", this.form)) this.library.warmLab();
    const hooks = { names: (field) => this.#names(field), onchange: () => this.#edited(), onunfold: () => this.#check() };
    this.controls = new Controls($("#controls", this.form), kind.fields, this.entry, hooks);
    this.before = isDraft ? null : structuredClone(this.entry);
    this.form.hidden = false;
    $("h2", this.form).focus();
    this.#check();
  }

  #names({ names = [], names_own: own }) {
    if (own) return this.entry[own].map((each) => ({ name: each.name ?? each })).filter(({ name }) => name);
    return this.entries().filter(({ kind }) => names.includes(kind)).sort((one, other) => one.name.localeCompare(other.name));
  }

  /** When a part such as a zone is renamed, the entry's other fields go on naming it. */
  #carryName(input) {
    const own = input.closest("[data-path]")?.dataset.path.match(/^(\w+)\/\d+\/name$/)?.[1];
    if (!own || !this.#was || !input.value) return;
    const carried = (field, value) => {
      if (field.names_own === own) return value === this.#was ? input.value : value;
      if (field.item && !field.key) value?.forEach((each, n) => (value[n] = carried(field.item, each)));
      if (value && !field.ordered) for (const part of field.fields ?? []) value[part.name] = carried(part, value[part.name]);
      return value;
    };
    carried(this.kind, this.entry);
    this.controls.refresh();
    this.#edited();
  }

  #edited() {
    this.draft.set({ kind: this.kind.id, id: this.id, entry: this.entry });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), TYPING_MS);
  }

  async #check() {
    const asked = ++this.#checks;
    const body = { kind: this.kind.id, id: this.id, entry: this.entry };
    const checked = await this.library.ask("/check", { body }).catch((trouble) => ({ faults: [{ path: [], says: trouble.message }] }));
    if (asked === this.#checks) this.#show(checked);
    return checked;
  }

  /** Each fault goes under the nearest control to it. A field that is still empty is not at fault until Save is pressed. */
  #show({ summary, faults }) {
    for (const note of $$(".trouble", this.controls.root)) note.textContent = "";
    for (const input of $$("[aria-invalid]", this.form)) input.ariaInvalid = null;
    const isEmpty = ({ path }) => path.reduce((value, step) => value?.[step], this.entry) === "";
    const shown = faults.filter((fault) => this.showsAll || !isEmpty(fault));
    for (const { path, says } of shown) {
      const control = this.#controlAt(path);
      control?.lastElementChild.append(`${says} `);
      if (control) $("input, select, textarea", control)?.setAttribute("aria-invalid", "true");
    }
    const where = shown.length && $("label, legend, summary", this.#controlAt(shown[0].path) ?? h("p"))?.textContent;
    const more = shown.length > 1 ? ` (And ${shown.length - 1} more.)` : "";
    const trouble = shown.length && h("span", { class: "trouble" }, where && `${where}: `, shown[0].says, more);
    fill($("#verdict", this.form), trouble || summary || "Fill it in, and this line will sum it up.");
  }

  #controlAt(path) {
    if (!path.length) return null;
    return $(`[data-path="${CSS.escape(path.join("/"))}"]`, this.form) ?? this.#controlAt(path.slice(0, -1));
  }

  async #test() {
    this.showsAll = true;
    clearTimeout(this.#timer);
    if ((await this.#check()).sound) this.library.test({ kind: this.kind.id, id: this.id, entry: this.entry });
    else $("[aria-invalid]", this.form)?.focus();
  }

  async #save() {
    if (this.form.ariaBusy) return;
    [this.showsAll, this.form.ariaBusy] = [true, "true"];
    clearTimeout(this.#timer);
    try {
      if (!(await this.#check()).sound) return $("[aria-invalid]", this.form)?.focus();
      const body = { kind: this.kind.id, entry: this.entry };
      this.#close(await this.library.ask(this.id ? `/entries/${this.id}` : "/entries", { body, method: this.id ? "PUT" : "POST" }));
    } catch (trouble) {
      this.#show({ faults: [{ path: [], says: trouble.message }] });
    } finally {
      this.form.ariaBusy = null;
    }
  }

  #close(saved) {
    clearTimeout(this.#timer);
    this.draft.set(null);
    this.form.hidden = true;
    this.onclose(saved);
  }
}
