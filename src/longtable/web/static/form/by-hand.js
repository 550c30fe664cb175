// Entering real dice and cards with a thumb: one touch for each die, and one or two for a card.
import { $$, button, h } from "../dom.js";

const MOST_KEYS = 20;

/** A box for each die, and under them the faces of the one that is next. The boxes can be typed in too. */
export class Keypad {
  #draft;
  #active;

  control(fields, draft, set) {
    if (draft !== this.#draft) [this.#draft, this.#active] = [draft, null];
    const firstEmpty = () => fields.find(({ name }) => draft[name] == null);
    const keys = h("div", { class: "keys", role: "group" });
    const press = (field, face) => {
      draft[field.name] = face;
      this.#active = (firstEmpty() ?? field).name;
      set(field, face);
    };
    const turnTo = (field) => {
      this.#active = field.name;
      $$("label", boxes).forEach((label, place) => label.classList.toggle("next", fields[place] === field));
      const faces = Array.from({ length: field.max > MOST_KEYS ? 0 : field.max }, (_, place) => place + 1);
      keys.ariaLabel = `The face of ${field.label}`;
      keys.replaceChildren(...faces.map((face) => button(face, () => press(field, face), { "data-key": `face/${face}` })));
    };
    const box = (field) => {
      const { name, label, min, max } = field;
      const oninput = ({ target }) => set(field, target.value === "" ? null : Number(target.value), { typing: true });
      const inputmode = max > MOST_KEYS ? "numeric" : "none";
      const input = h("input", { type: "number", inputmode, min, max, value: draft[name], oninput, onfocus: () => turnTo(field), "data-key": `/${name}` });
      return h("label", { title: label }, h("span", {}, label), input);
    };
    const boxes = h("div", { class: "boxes" }, fields.map(box));
    turnTo(fields.find(({ name }) => name === this.#active) ?? firstEmpty() ?? fields[0]);
    return h("div", { class: "by-hand" }, boxes, keys);
  }
}

/** Every card as a button. Those of a large deck come in groups, of which one is shown at a time. */
export class CardPicker {
  #draft;
  #group;

  control(field, draft, set, redraw) {
    if (draft !== this.#draft) [this.#draft, this.#group] = [draft, null];
    const groups = [...new Set(field.options.flatMap(({ group }) => group ?? []))];
    const shown = this.#group ?? field.options.find(({ id }) => id === draft[field.name])?.group ?? groups[0];
    const turnTo = (group) => () => {
      this.#group = group;
      redraw();
    };
    const tab = (group) => button(group, turnTo(group), { "aria-pressed": String(group === shown), "data-key": `group/${group}` });
    const card = ({ id, label, short }) =>
      button(short ?? label, () => set(field, id), { "aria-label": label, "aria-pressed": String(id === draft[field.name]), "data-key": `/${field.name}/${id}` });
    return h(
      "div",
      { class: "by-hand", role: "group", "aria-label": field.label },
      groups.length > 0 && h("div", { class: "groups" }, groups.map(tab)),
      h("div", { class: "drawable" }, field.options.filter(({ group }) => group === shown).map(card)),
    );
  }
}
