// The library's page: its shelves, and what can be done with each entry.
import { $, button, fill, h, reporting } from "../dom.js";
import { findEntries, Library, OWNERS } from "./api.js";
import { Editor } from "./editor.js";
import { paste } from "./reading.js";
import { download, give, importFile, offerKey, receive, report, showKey } from "./sharing.js";

const MOST_LISTED = 20;

const { game, games } = $("#library").dataset;
const library = new Library(game);
const editor = new Editor($("#editor"), library, { entries: () => entries, onclose: closed });
let [kinds, entries, shelf] = [[], [], null];

const kindOf = (id) => kinds.find((kind) => kind.id === id);

function tell(...news) {
  $("#trouble").textContent = "";
  fill($("#news"), news);
}

async function load() {
  ({ kinds, entries } = await library.ask());
  shelf = kindOf(shelf?.id) ?? kinds.find((kind) => kind.played_in) ?? kinds[0];
  draw();
}

function draw() {
  if (!shelf) return; // A search that is typed before the library arrives is drawn when it does.
  const words = $("#search").value.trim();
  const found = words ? findEntries(entries, words) : entries.filter(({ kind }) => kind === shelf.id);
  const tab = (kind) => {
    const turn = () => {
      [shelf, $("#search").value] = [kind, ""];
      tell();
      draw();
    };
    return button(kind.plural, turn, { "aria-pressed": String(!words && kind === shelf), "data-key": kind.id });
  };
  const group = ([owner, title]) => {
    const theirs = found.filter((each) => each.owner === owner);
    if (theirs.length) return [h("h2", {}, title), h("ul", { class: "entries" }, theirs.map(card))];
    return owner === "you" && !words && [h("h2", {}, title), h("p", { class: "dim" }, "None yet. Make one, or duplicate one from below.")];
  };
  fill($("#kinds"), kinds.map(tab));
  Object.assign($("#new"), { textContent: `New ${shelf.title.toLowerCase()}`, hidden: false });
  fill($("#entries"), Object.entries(OWNERS).map(group), words && !found.length && h("p", { class: "dim" }, "Nothing matches."));
}

function card(each) {
  const kind = kindOf(each.kind);
  const act = (label, action) => button(label, () => reporting(action), { "aria-label": `${label}: ${each.name}` });
  const play = `/new/${game}/${kind.played_in}?${new URLSearchParams({ [kind.id]: each.name })}`;
  return h(
    "li",
    {},
    h("h3", {}, each.name, kind !== shelf && h("small", {}, ` ${kind.title}`)),
    h("p", { class: "dim" }, each.summary),
    each.faults?.map(({ says }) => h("p", { class: "trouble" }, says)),
    h(
      "p",
      { class: "buttons" },
      kind.played_in && !each.faults && h("a", { class: "button go", href: play, "aria-label": `Play: ${each.name}` }, "Play"),
      kinds.some((any) => any.played_in) && !each.faults && act("Test", () => library.test({ kind: each.kind, id: each.id, entry: each.entry })),
      each.id && act("Edit", () => edit(kind, each)),
      act("Duplicate", () => duplicate(each)),
      each.id && act("Hand over", () => give(library, each)),
      act("Export", () => download(library, each)),
      each.id && act("Delete", () => remove(each)),
    ),
  );
}

function edit(kind, each) {
  [shelf, $("#shelves").hidden] = [kind, true];
  tell();
  editor.open(kind, each);
}

function closed(saved) {
  $("#shelves").hidden = false;
  $("#new").focus();
  reporting(async () => {
    await load();
    if (saved) tell(`${saved.name} is saved.`);
  });
}

async function duplicate({ kind, name }) {
  const copy = await library.ask("/duplicate", { body: { kind, name } });
  [shelf, $("#search").value] = [kindOf(kind), ""];
  await load();
  tell(`${copy.name} is now yours to edit.`);
  $(`[aria-label="Edit: ${CSS.escape(copy.name)}"]`).focus();
}

async function remove({ id, name }) {
  tell();
  if (!confirm(`Delete ${name}? Tables that have it keep their copy.`)) return;
  await library.ask(`/entries/${id}`, { method: "DELETE" });
  await load();
  tell(`${name} is deleted.`);
}

async function imported(result) {
  shelf = kindOf(result.imported.at(-1)?.kind) ?? shelf;
  await load();
  const lines = result.imported.length + result.skipped.length;
  const counts = `${result.imported.length} added to your library, and ${result.skipped.length} left out`;
  if (lines > MOST_LISTED) tell(h("details", {}, h("summary", {}, counts), report(result)));
  else tell(h("p", {}, result.imported.length ? "Added to your library:" : "Nothing was added."), report(result));
}

/** Do what the address asks for, once: it is then cleared, so that no key stays in it. */
async function arrive() {
  const [asked, key] = [new URLSearchParams(location.search), new URLSearchParams(location.hash.slice(1)).get("key")];
  const draft = editor.draft.get();
  history.replaceState(null, "", location.pathname);
  await load();
  if (key) await offerKey(library, key, games.split(" "), load);
  else if (asked.has("gift")) await receive(library, asked.get("gift"), imported);
  else if (kindOf(draft?.kind) && [null, draft.kind].includes(asked.get("new"))) edit(kindOf(draft.kind), { ...draft, isDraft: true });
  else if (kindOf(asked.get("new"))) edit(kindOf(asked.get("new")));
}

$("#search").oninput = draw;
$("#new").onclick = () => edit(shelf);
$("#import").onclick = () => $("#file").click();
$("#paste")?.addEventListener("click", ({ target }) => paste(library, target.dataset, imported));
$("#export").onclick = () => reporting(() => download(library));
$("#show-key").onclick = showKey;
$("#file").onchange = async ({ target }) => {
  const reading = h("p", {}, "Reading the file…");
  tell(reading);
  if (target.files.length) await reporting(() => importFile(library, target.files[0], imported));
  reading.remove();
  target.value = "";
};
addEventListener("hashchange", () => reporting(arrive));
reporting(arrive);
