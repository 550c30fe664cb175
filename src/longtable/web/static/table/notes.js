// Private notes, saved as they are typed. Until the server has them, they are kept in this browser too.
import { kept } from "../api.js";
import { $ } from "../dom.js";

const TYPING_MS = 600;
const RETRY_MS = 5000;

const [dialog, box, status] = [$("#notes"), $("#notes textarea"), $("#notes [role=status]")];
/** By Seat. */
const pads = new Map();
let current = null;

class Pad {
  /** What the server was last known to hold. */
  saved = null;
  text = "";
  says = "Reading your notes…";
  #queue = Promise.resolve();
  #timer;

  constructor(seat) {
    this.seat = seat;
    // A newcomer to the seat may use the same browser.
    this.draft = kept("localStorage", `notes.${seat.id}.${seat.token.slice(0, 6)}`, null);
    Object.assign(this, this.draft.get());
  }

  edit(text) {
    this.text = text;
    this.draft.set({ text, saved: this.saved });
    this.#say("Saving…");
    this.#later(TYPING_MS);
  }

  sync({ rereads = false } = {}) {
    clearTimeout(this.#timer);
    this.#queue = this.#queue.then(() => this.#sync(rereads)).catch((trouble) => this.#fail(trouble));
  }

  async #sync(rereads) {
    if (rereads || !this.saved) this.#takeIn(await this.seat.get("/notes"));
    if (this.text !== this.saved.text) {
      const text = this.text;
      const { revision } = await this.seat.post("/notes", { text: text.toWellFormed?.() ?? text, revision: this.saved.revision });
      this.saved = { text, revision };
    }
    const isSaved = this.text === this.saved.text;
    this.draft.set(isSaved ? null : { text: this.text, saved: this.saved });
    if (isSaved) this.#say(this.text ? "Saved" : "");
  }

  /** If both this device and another have changed the notes, both versions are kept. */
  #takeIn(theirs) {
    const base = this.saved?.text ?? "";
    if (this.text === base) this.text = theirs.text;
    else if (theirs.text !== base && !this.text.includes(theirs.text)) {
      const mine = this.text.startsWith(base) ? this.text.slice(base.length).trimStart() : this.text;
      this.text = `${theirs.text}\n\n${mine}`;
    }
    this.saved = theirs;
  }

  #fail({ status, message }) {
    this.#say(`Not saved yet. ${message}`, true);
    if (status === 409 && this.seat.table.seat !== null) this.#later(TYPING_MS, { rereads: true });
    else if (!status || status >= 500) this.#later(RETRY_MS);
  }

  #later(ms, how) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(how), ms);
  }

  #say(says, isTrouble = false) {
    Object.assign(this, { says, isTrouble });
    if (this.seat === current) show(this);
  }
}

const padOf = (seat) => pads.get(seat) ?? pads.set(seat, new Pad(seat)).get(seat);

function show({ text, saved, says, isTrouble }) {
  if (box.value !== text) box.value = text;
  box.readOnly = !saved;
  status.textContent = says;
  status.className = isTrouble ? "trouble" : "dim";
}

document.addEventListener("drawn", ({ detail }) => {
  const isWatching = detail.current.table.seat === null;
  $("[data-opens=notes]").hidden = isWatching;
  if (current === detail.current && !isWatching) return;
  dialog.close();
  current = detail.current;
  box.value = "";
  if (!isWatching && padOf(current).draft.get()) padOf(current).sync();
});

$("[data-opens=notes]").addEventListener("click", () => {
  show(padOf(current));
  padOf(current).sync({ rereads: true });
});
box.oninput = () => padOf(current).edit(box.value);
document.addEventListener("visibilitychange", () => dialog.open && padOf(current).sync({ rereads: !document.hidden }));
