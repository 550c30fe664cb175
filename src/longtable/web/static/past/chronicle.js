// The chronicle's page: read the story, and save it as one file.
import { $, $$, fill, h } from "../dom.js";
import { ask, attempt, readTable } from "./past.js";

const FILES = { html: ["html", "text/html"], markdown: ["md", "text/markdown"] };
const { shown, mechanics } = $("#choices").elements;
let latest = null;

const story = (form) => ask("/chronicle", { shown: shown.value, mechanics: mechanics.checked, form }, true);

async function show() {
  $("main").ariaBusy = "true";
  const mine = (latest = story("fragment"));
  const html = await mine;
  if (mine === latest) Object.assign($("main"), { innerHTML: html, ariaBusy: "false" });
}

async function save(form) {
  const [ending, type] = FILES[form];
  const href = URL.createObjectURL(new Blob([await story(form)], { type }));
  h("a", { href, download: `${$("#desk").dataset.file}.${ending}` }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

$("#choices").onchange = () => attempt(show);
for (const button of $$("#choices button[value]")) button.onclick = () => attempt(() => save(button.value));
$("#print").onclick = () => print();

// A chronicle gets passed round, so one with a running game's secrets has to be asked for.
attempt(async () => {
  const { over, seat, seats } = await readTable();
  const ways = [over && ["all", "With all the secrets"], ["public", "Without secrets"], seat !== null && ["mine", `With ${seats[seat].name}'s secrets`]];
  fill(shown, ways.map((way) => way && h("option", { value: way[0] }, way[1])));
  await show();
  $("#choices").hidden = false;
});
