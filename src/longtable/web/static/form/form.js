// Controls for a prompt's fields. It knows the kinds of field, and nothing of any game.
import { $, $$, button, fill, h, same } from "../dom.js";
import { Picker } from "../library/picker.js";
import { CardPicker, Keypad } from "./by-hand.js";
import { chooseText } from "./text-file.js";
import { Uploader } from "./upload.js";

const MOST_CHIPS = 4;
const MOST_FOLDS = 2;
const MOST_ON_A_LINE = 300;
const A_SENTENCE = 60;
const MOST_OF_THE_BOARD = 0.75;
const isToggle = (field) => same(field.options.map((option) => option.label), ["No", "Yes"]) && field.options[1].id === "yes";
/** A pick that leaves nothing to choose. */
const isSettled = (field) => field.kind === "pick" && field.options.length <= (field.many ? 0 : field.min);

/** A field that holds people's own words, which no hint or new default may replace. */
export const isWording = (field) => field.kind === "text" && !field.library;

/** A field's value: what the person gave, as far as it is still on offer, or else the default. */
function valueOf(field, draft) {
  const given = draft[field.name] ?? field.default;
  if (field.library || field.upload) return typeof given === "string" ? given : (given.text ?? "");
  if (field.kind !== "pick") return given;
  const offered = [given ?? []].flat().filter((id) => field.options.some((option) => option.id === id));
  return field.many ? offered : (offered[0] ?? (field.min ? field.default : []));
}

function asked(fields, draft) {
  const isAsked = ({ when }) => {
    const earlier = when && fields.find((field) => field.name === when.field);
    return !when || (isAsked(earlier) && when.is.includes(valueOf(earlier, draft)));
  };
  return fields.filter(isAsked);
}

function answerTo(fields, draft) {
  const entries = asked(fields, draft).map((field) => {
    const value = valueOf(field, draft);
    return [field.name, field.kind === "list" ? value.map((row) => answerTo(field.fields, row)) : value];
  });
  return Object.fromEntries(entries);
}

/** Whether these fields, as they start out, leave anything to choose or to write. */
export const asksAnything = (fields) => !asked(fields, {}).every(isSettled);

export class Form {
  fields = [];
  draft = {};
  #unfolded = new Set();
  /** The fields that have not been changed since an earlier one was. */
  #overtaken = new Set();
  #awaited = new Set();
  #held = null;
  #touchable = [];
  #keypad = new Keypad();
  #cardPicker = new CardPicker();
  #picker;
  #uploader;

  /**
   * `board` holds the pieces: a pick whose options all have a `data-piece` there is answered by touch.
   * `folds` takes the buttons that open folded fields, if they are few. `upload` sends a picture to the table.
   * With `allFolded`, many folded fields are opened together, by a button of that name.
   */
  constructor(root, { board = null, folds = null, allFolded = null, upload = null, onchange = () => {} } = {}) {
    Object.assign(this, { root, board, folds, allFolded, upload, onchange });
    root.closest("form")?.addEventListener("submit", (event) => this.#holdBack(event), { capture: true });
    board?.addEventListener("click", ({ target }) => this.#touch(target.closest("[data-piece]:enabled")?.dataset.piece));
  }

  /** `draft` holds what the person has given so far, and is changed in place. */
  show(fields, draft) {
    if (draft !== this.draft) this.#unfolded.clear();
    this.#overtaken.clear();
    Object.assign(this, { fields, draft });
    this.render();
  }

  /** The same fields in the light of the answer so far. A new default replaces what was given before its cause. */
  narrow(fields) {
    if (same(fields, this.fields)) return;
    for (const field of fields) {
      const was = this.fields.find(({ name }) => name === field.name)?.default;
      const givesWay = field.kind === "list" ? same(this.draft[field.name], was) : this.#overtaken.has(field.name);
      if (givesWay && !isWording(field) && !same(field.default, was)) delete this.draft[field.name];
    }
    this.fields = fields;
    this.render();
  }

  /** After the board was drawn again. The controls stay if they can, so that an open menu stays open. */
  refresh() {
    if (same(this.#onBoard(), this.#touchable)) this.#markPieces();
    else this.render();
  }

  answer() {
    return answerTo(this.fields, this.draft);
  }

  render() {
    const fields = asked(this.fields, this.draft).filter((field) => !isSettled(field));
    const closed = fields.filter((field) => this.#isClosed(field));
    const open = fields.filter((field) => !closed.includes(field));
    const fold = (label, some) => {
      const unfold = () => {
        for (const { name } of some) this.#unfolded.add(name);
        this.render();
        $(`[data-key^="/${some[0].name}"]`, this.root)?.focus();
      };
      return button(`${label}…`, unfold, { class: "unfold", "data-key": `unfold/${some[0].name}` });
    };
    const controls = this.#byHand(open) ?? open.map((field) => this.#control(field, this.draft, ""));
    const folds = this.allFolded && closed.length > MOST_FOLDS ? [fold(this.allFolded, closed)] : closed.map((field) => fold(field.label, [field]));
    const areApart = this.folds && folds.length <= MOST_FOLDS;
    const tucked = areApart || !folds.length ? [] : [...controls.filter((each) => each?.matches(".empty")), ...folds];
    const strip = tucked.length > 0 && h("div", { class: "folds" }, tucked);
    fill(this.root, controls.filter((each) => !tucked.includes(each)), strip);
    if (this.folds) fill(this.folds, areApart && folds);
    this.#touchable = this.#onBoard();
    this.#markPieces();
  }

  /** The one control of a form that asks for nothing but real dice, or a real card. */
  #byHand(fields) {
    const set = (field, value, how) => this.#set(this.draft, field, value, how);
    if (fields.length && fields.every((field) => field.die)) return [this.#keypad.control(fields, this.draft, set)];
    if (fields.length === 1 && fields[0].deck) return [this.#cardPicker.control(fields[0], this.draft, set, () => this.render())];
  }

  /** A folded field stays out of the way until it is opened, or given something other than its default. */
  #isClosed(field) {
    const isUntouched = same(valueOf(field, this.draft), valueOf(field, {})) && !this.draft[field.name]?.name;
    if (!isUntouched) this.#unfolded.add(field.name);
    return field.folded && !this.#unfolded.has(field.name);
  }

  #set(draft, field, value, { typing = false } = {}) {
    draft[field.name] = value;
    if (draft === this.draft) {
      const place = this.fields.findIndex(({ name }) => name === field.name);
      for (const later of this.fields.slice(place + 1)) this.#overtaken.add(later.name);
      this.#overtaken.delete(field.name);
    }
    if (!typing) this.render();
    this.onchange({ typing });
  }

  /** What the controls that talk to the server need of the form. */
  get #hooks() {
    const track = (work) => {
      this.#awaited.add(work);
      work.finally(() => {
        this.#awaited.delete(work);
        this.onchange({ typing: false });
      });
    };
    return { track, redraw: () => this.render(), send: this.upload };
  }

  /** A form that is sent while a picture or an entry is on its way goes once that has arrived. */
  #holdBack(event) {
    if (!this.#awaited.size) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const { draft } = this;
    const isWanted = () => draft === this.draft && !$(".trouble", this.root);
    this.#held ??= Promise.allSettled(this.#awaited).then(() => {
      this.#held = null;
      if (isWanted()) event.target.requestSubmit(event.submitter?.isConnected ? event.submitter : null);
    });
  }

  #control(field, draft, parent) {
    const key = `${parent}/${field.name}`;
    const value = valueOf(field, draft);
    const set = (fresh, how) => this.#set(draft, field, fresh, how);
    const note = field.help && h("small", {}, field.help);
    const labelled = (...inside) => h("label", { class: `field ${field.kind}` }, h("span", {}, field.label), inside, note);
    if (field.kind === "list") return this.#list(field, draft, key);
    const given = draft[field.name] ?? field.default;
    if (field.library) return (this.#picker ??= new Picker(this.#hooks)).control(field, given, set, key);
    if (field.upload) return (this.#uploader ??= new Uploader(this.#hooks)).control(field, given, set, key);
    if (field.kind === "text") return labelled(this.#text(field, value, set, key));
    if (field.kind === "number") {
      const oninput = ({ target }) => set(target.value === "" ? null : Number(target.value), { typing: true });
      return labelled(h("input", { type: "number", inputmode: "numeric", min: field.min, max: field.max, value, oninput, "data-key": key }));
    }
    if (!parent && this.#onBoard().includes(field)) return this.#pointer(field, value, key);
    if (isSettled(field)) return null;
    if (isToggle(field)) {
      const box = h("input", { type: "checkbox", checked: value === "yes", "data-key": key, onchange: () => set(box.checked ? "yes" : "no") });
      return h("div", { class: "field" }, h("label", { class: "check" }, box, field.label), note);
    }
    if (field.many || (!parent && field.min && field.options.length <= MOST_CHIPS)) {
      const chip = ({ id, label }) => {
        const checked = [value].flat().includes(id);
        const onchange = () => this.#toggle(field, draft, id);
        const input = h("input", { type: field.many ? "checkbox" : "radio", name: key, checked, onchange, "data-key": `${key}/${id}` });
        return h("label", { class: "check" }, input, label);
      };
      const chips = h("div", { class: "chips" }, field.options.map(chip));
      return h("fieldset", { class: "field" }, h("legend", {}, field.label), chips, note);
    }
    const none = (!field.min || value === undefined) && h("option", { value: "" }, field.min ? "Choose…" : "None");
    const options = field.options.map(({ id, label }) => h("option", { value: id, selected: id === value }, label));
    return labelled(h("select", { onchange: ({ target }) => set(target.value || []), "data-key": key }, none, options));
  }

  #text(field, value, set, key) {
    const oninput = () => {
      if (box) box.dataset.text = input.value;
      set(input.value, { typing: true });
    };
    const shared = { maxlength: field.max, autocomplete: "off", oninput, "data-key": key, "aria-label": field.label };
    const isProse = field.max > MOST_ON_A_LINE;
    const isLong = isProse || field.suggestions.some((each) => each.length > A_SENTENCE);
    const onkeydown = (event) => {
      if (isProse || event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (!event.repeat) input.form.requestSubmit();
    };
    const input = isLong ? h("textarea", { rows: isProse ? 2 : 1, onkeydown, ...shared }, value) : h("input", { type: "text", value, ...shared });
    const box = isLong && h("div", { class: "growing", "data-text": value }, input);
    const suggest = () => set(field.suggestions[(field.suggestions.indexOf(input.value) + 1) % field.suggestions.length]);
    const more = { "data-key": `${key}/suggest`, "aria-label": `Suggest: ${field.label}` };
    const suggestion = field.suggestions.length > 0 && button("Suggest", suggest, more);
    if (!field.sheet) return h("div", {}, box || input, suggestion);
    return h("div", {}, box, h("div", { class: "stacked" }, button("Open a file…", () => chooseText(set), { "data-key": `${key}/file` }), suggestion));
  }

  #list(field, draft, key) {
    const rows = (draft[field.name] ??= structuredClone(field.default));
    const add = () => {
      const worded = field.fields.filter((each) => each.min && isWording(each) && each.suggestions.length);
      const fresh = worded.map(({ name, suggestions }) => [name, suggestions[rows.length % suggestions.length]]);
      this.#set(draft, field, [...rows, Object.fromEntries(fresh)]);
      $(`[data-row="${CSS.escape(`${key}/${rows.length}`)}"]`, this.root).scrollIntoView({ block: "nearest" });
    };
    const line = (row, index) => {
      const remove = () => this.#set(draft, field, rows.filter((other) => other !== row));
      const controls = asked(field.fields, row).map((each) => this.#control(each, row, `${key}/${index}`));
      return h("div", { class: "row", "data-row": `${key}/${index}` }, controls, rows.length > field.min && button("Remove", remove));
    };
    const more = rows.length < field.max && button(field.add, add, { class: "unfold", "data-key": `${key}/add` });
    const title = rows.length > 0 && h("span", {}, field.label);
    const isOneMenu = field.fields.length === 1 && field.fields[0].kind === "pick" && !field.fields[0].many;
    return h("div", { class: `field list ${rows.length ? (isOneMenu ? "menus" : "") : "empty"}`, role: "group", "aria-label": field.label }, title, rows.map(line), more);
  }

  #toggle(field, draft, id) {
    const chosen = [valueOf(field, draft) ?? []].flat();
    if (!field.many) this.#set(draft, field, chosen.includes(id) && !field.min ? [] : id);
    else if (chosen.includes(id)) this.#set(draft, field, chosen.filter((other) => other !== id));
    else this.#set(draft, field, [...chosen, id].slice(-field.max));
  }

  // Pieces on the board

  #piecesOf({ id }) {
    return $$(`[data-piece="${CSS.escape(id)}"]`, this.board);
  }

  /** The picks that are answered by touch. A piece serves only the first that it is an option of. */
  #onBoard() {
    const taken = new Set();
    return asked(this.fields, this.draft).filter((field) => {
      if (!this.board || field.kind !== "pick" || !field.options.length || this.#isClosed(field)) return false;
      if (field.options.some((option) => taken.has(option.id) || !this.#piecesOf(option).length)) return false;
      for (const { id } of field.options) taken.add(id);
      return true;
    });
  }

  #fieldsByPiece() {
    return new Map(this.#onBoard().flatMap((field) => field.options.map((option) => [option.id, field])));
  }

  /** Where there is more to a form than one pick on the board, a button says what is chosen and finds its pieces. */
  #pointer(field, value, key) {
    const isAlone = this.#onBoard().length === 1 && field === this.fields[0] && (field.many || field.default !== undefined || this.fields.length === 1);
    const below = () => this.#piecesOf(field.options[0])[0].closest("[data-below]");
    if (isAlone && !field.folded && !field.when && !below()) return null;
    const chosen = field.options.filter(({ id }) => [value].flat().includes(id));
    const said = chosen.length > 1 ? `${chosen.length} chosen` : (chosen[0]?.label ?? (below() ? "show the choices" : "touch the board"));
    const show = () => (below() ? below().scrollIntoView({ block: "nearest" }) : this.#show(field));
    const attributes = { class: "pointer", title: "Show on the board", "data-key": key };
    return button([h("small", {}, `${field.label} `), h("span", {}, said)], show, attributes);
  }

  #show(field) {
    const sections = field.options.map((option) => this.#piecesOf(option)[0].closest("section"));
    const top = (part) => part.getBoundingClientRect().top;
    const [first] = sections.filter(Boolean).sort((one, other) => top(one) - top(other));
    first?.scrollIntoView({ block: first.offsetHeight > this.board.clientHeight * MOST_OF_THE_BOARD ? "start" : "nearest" });
    const [pieces, room] = [field.options.map((option) => this.#piecesOf(option)[0]), this.board.getBoundingClientRect()];
    const isInView = (piece) => top(piece) >= room.top && piece.getBoundingClientRect().bottom <= room.bottom;
    if (!pieces[0].closest("[data-below]") && !pieces.some(isInView)) pieces[0].scrollIntoView({ block: "nearest" });
  }

  /** Scroll to the pieces that can be touched, favouring the first field's. Says whether there are any. */
  showPieces() {
    const fields = this.#onBoard();
    for (const field of fields.toReversed()) this.#show(field);
    return fields.length > 0;
  }

  #markPieces() {
    if (!this.board) return;
    const fields = this.#fieldsByPiece();
    for (const piece of $$("[data-piece]", this.board)) {
      const field = fields.get(piece.dataset.piece);
      piece.disabled = !field;
      piece.ariaPressed = field ? String([valueOf(field, this.draft)].flat().includes(piece.dataset.piece)) : null;
    }
  }

  #touch(id) {
    const field = this.#fieldsByPiece().get(id);
    if (field) this.#toggle(field, this.draft, id);
  }
}
