// Ways into and out of a library: files, gifts, and its key.
import { button, copy, h, listed, save } from "../dom.js";
import { Library, myKey, useKey } from "./api.js";
import { ask, doing } from "./dialog.js";
import { preview } from "./reading.js";

function toCopy(label, text) {
  const input = h("input", { readonly: true, value: text, onfocus: () => input.select() });
  return [h("label", { class: "field" }, h("span", {}, label), input), h("p", { class: "buttons" }, button("Copy", ({ target }) => copy(input, target)))];
}

export async function download(library, entry) {
  save(await library.export(entry), `${entry?.name ?? library.game}.toml`, "application/toml");
}

export const report = ({ imported, skipped }) =>
  h(
    "ul",
    {},
    imported.map(({ kind, name, note }) => h("li", {}, h("b", {}, name), ` (${kind}) `, note)),
    skipped.map(({ where, why }) => h("li", { class: "dim" }, `Left out: ${where}. ${why}`)),
  );

/** A file is tried first. If any of its names is taken, the person chooses what becomes of that. */
export async function importFile(library, file, done) {
  const send = (how) => library.ask("/import", { body: file, query: { filename: file.name, ...how } });
  const tried = await send({ dry_run: true });
  if (tried.imported.some(({ read }) => read)) return preview(tried, send, done);
  if (!tried.imported.some(({ note }) => note)) return done(await send());
  const both = doing("Keep both", async () => done(await send()));
  const replace = doing("Replace mine", async () => done(await send({ replace: true })), {});
  const taken = h("p", {}, "Your library has different entries under some of this file's names. To keep both, those from the file become:");
  ask("Some names are taken", taken, h("ul", {}, tried.imported.map(({ name, note }) => note && h("li", {}, name))), h("p", { class: "buttons" }, replace, both));
}

export async function give(library, { kind, name }) {
  const { link } = await library.ask("/gifts", { body: { kind, name } });
  ask(`Hand over ${name}`, toCopy("Whoever opens this link can take a copy of it, as it is now", link));
}

export async function receive(library, code, done) {
  const path = `/gifts/${encodeURIComponent(code)}`;
  const { name, title, summary, needs } = await library.ask(path);
  const accept = doing("Add it to my library", async () => done(await library.ask(path, { body: {} })));
  const extras = needs.length > 0 && h("p", { class: "dim" }, `It comes with ${listed(needs.map((each) => each.name))}.`);
  ask(`${title} for you: ${name}`, h("p", {}, summary), extras, h("p", { class: "buttons" }, accept));
}

export function showKey() {
  const link = `${location.origin}${location.pathname}#key=${myKey()}`;
  ask(
    "Use it on another device",
    h("p", {}, "Your library belongs to a key that only this browser has. Keep this link safe: it is the way back if the browser's data is cleared."),
    toCopy("Open it on the other device. Anyone who has it can read and change your library", link),
  );
}

/** Taking another key would strand what this browser has made, so that is carried across first. */
export async function offerKey(library, key, games, done) {
  if (key === myKey()) return;
  const count = async (each) => (await each.ask()).entries.filter(({ owner }) => owner === "you").length;
  const theirs = await count(new Library(library.game, key));
  const move = async () => {
    for (const game of games) {
      const mine = new Library(game);
      if (await count(mine)) await new Library(game, key).ask("/import", { body: new Blob([await mine.export()]) });
    }
    useKey(key);
    await done();
  };
  ask(
    "Use that library here?",
    h("p", {}, `It has ${theirs} ${theirs === 1 ? "entry" : "entries"} for this game. Whatever you have made in this browser is added to it.`),
    h("p", { class: "buttons" }, doing("Use it here", move)),
  );
}
