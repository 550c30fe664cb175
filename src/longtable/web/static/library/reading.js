// What a game's own reader makes of a pasted text or a file: it is shown first, and added on request.
import { $, button, fill, h } from "../dom.js";
import { ask, doing, problem } from "./dialog.js";

const counted = (number, one, many) => `${number} ${number === 1 ? one : many}`;

function entry({ name, where, note, read, unsure }, isOpen) {
  const doubts = unsure.length > 0 && h("span", { class: "unsure" }, `${unsure.length} to check`);
  return h(
    "details",
    { open: isOpen },
    h("summary", {}, h("b", {}, name), " ", h("small", { class: "dim" }, where), doubts && " · ", doubts),
    note && h("p", {}, note),
    h("dl", {}, Object.entries(read).map(([label, words]) => [h("dt", {}, label), h("dd", {}, words)])),
    doubts && h("ul", { class: "unsure", "aria-label": `To check in ${name}` }, unsure.map((says) => h("li", {}, says))),
  );
}

const folded = (title, lines, open) =>
  lines.length > 0 && h("details", { open }, h("summary", {}, title), h("ul", {}, lines.map((line) => h("li", {}, line))));

/** `tried` is a dry run's report, and `send` imports the same again. `back` returns to the paste box. */
export function preview({ imported, skipped, supporting = [] }, send, done, back) {
  const unsure = imported.filter((each) => each.unsure.length).length;
  const isTaken = [...imported, ...supporting].some(({ note }) => note);
  ask(
    "What was read",
    h("p", {}, `${counted(imported.length, "entry", "entries")} to add, ${unsure} with something to check, and ${skipped.length} left out. Nothing is saved yet.`),
    h(
      "div",
      { class: "reading" },
      folded(`Left out: ${skipped.length}`, skipped.map(({ where, why }) => `${where}. ${why}`), !imported.length),
      folded(`Added with them: ${supporting.length}`, supporting.map(({ kind, name, note = "" }) => `${name} (${kind}) ${note}`)),
      imported.map((each) => entry(each, imported.length <= 3)),
    ),
    h(
      "p",
      { class: "buttons decide" },
      back && button("Change the text", back),
      isTaken && doing("Replace mine", async () => done(await send({ replace: true })), {}),
      imported.length > 0 && doing(isTaken ? "Keep both" : "Add to my library", async () => done(await send())),
    ),
  );
}

export function paste(library, { reads, layout }, done, text = "") {
  const box = h("textarea", { rows: 10, spellcheck: "false", oninput: () => problem("") }, text);
  const send = (how) => library.ask("/import", { body: new Blob([box.value]), query: how });
  const read = async () => {
    const tried = await send({ dry_run: true });
    if (!tried.imported.every((each) => each.read)) throw new Error("That is TOML. Save it, and use “Import a file”.");
    preview(tried, send, done, () => paste(library, { reads, layout }, done, box.value));
  };
  ask(
    `Paste ${reads}`,
    h("label", { class: "field" }, h("span", {}, "From your own copy of the book"), box),
    h("p", { class: "dim" }, layout),
    h("p", { class: "buttons" }, button("Read it", () => read().catch(({ message }) => problem(message)), { class: "go" })),
  );
  $("#ask textarea").focus();
}
