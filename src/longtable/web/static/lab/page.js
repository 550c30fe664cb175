// The lab's page: the question that is put to it. A subject is tested as soon as it is chosen.
import { call } from "../api.js";
import { $, $$, fill, h, reporting, same } from "../dom.js";
import { Changes, offer } from "./changes.js";
import { subjects } from "./subjects.js";
import { cancel, follow } from "./watcher.js";

const USUAL_GAMES = { test: 1000, compare: 1000, sweep: 200, search: 200 };

const form = $("#question");
const { kind, swept, from, to, target, side, bot, games, seed } = form.elements;
const changes = new Changes($("#changes"), { add: "Change something" });
const versus = new Changes($("#versus"), { least: 1, add: "Change something else" });
let [chosen, subject, settings, turn] = [null, null, [], Promise.resolve()];

const sweptSetting = () => settings.find(({ name }) => name === swept.value);
const ask = (what, more) => call(`${subject.path}/${what}`, { token: subject.token, body: { ...subject.body, ...more } });

/** One thing at a time, so that the last one asked for is the one on show. */
const inTurn = (action) => (turn = turn.then(() => reporting(action)));

function draw() {
  for (const part of $$("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(kind.value);
  for (const end of [from, to]) end.parentElement.hidden = sweptSetting()?.kind !== "number";
  for (const input of $$("input", form)) input.disabled = Boolean(input.closest("[hidden]"));
  $("#wanted").textContent = target.value;
}

function offerSwept() {
  const was = swept.value;
  offer(swept, settings.filter((each) => kind.value !== "search" || each.kind === "number"), was);
  if (swept.value !== was) span();
}

function span() {
  const { min, max } = sweptSetting() ?? {};
  Object.assign(from, { min, max, value: min });
  Object.assign(to, { min, max, value: max });
}

/** Left at the ends of its range, a number goes as far as the game allows. */
function sweep() {
  const { name, min, max } = sweptSetting() ?? {};
  if (!name) throw new Error("This has no number to change.");
  const ends = [from.valueAsNumber, to.valueAsNumber];
  const between = from.disabled || same(ends, [min, max]) ? null : ends;
  return { setting: name, between, target: kind.value === "search" ? target.valueAsNumber / 100 : null };
}

async function run() {
  const question = { side: side.value, bot: bot.value, games: games.valueAsNumber, seed: seed.valueAsNumber, changes: changes.values };
  if (kind.value === "compare") question.versus = versus.values;
  else if (kind.value !== "test") question.sweep = sweep();
  await cancel();
  follow(await ask("studies", question));
}

async function choose() {
  const fresh = await chosen();
  if (same(fresh, subject)) return;
  subject = fresh;
  const about = await ask("settings");
  const usual = about.sides.includes(side.value) ? side.value : about.side;
  fill(side, about.sides.map((each) => h("option", { value: each, selected: each === usual }, each)));
  ({ settings } = about);
  changes.show(settings);
  versus.show(settings);
  offerSwept();
  span();
  draw();
  $("#asking").disabled = false;
  if (kind.value === "test" && form.checkValidity()) await run();
}

for (const radio of kind) {
  radio.onchange = () => {
    if (!games.dataset.isOwn) games.value = USUAL_GAMES[kind.value];
    offerSwept();
  };
}
games.oninput = () => (games.dataset.isOwn = "yes");
swept.onchange = span;
form.onchange = target.oninput = draw;
form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), { capture: true });
form.onsubmit = (event) => {
  event.preventDefault();
  inTurn(async () => {
    await run();
    if (getComputedStyle(form).position !== "sticky") $("#progress").scrollIntoView();
  });
};

games.value = USUAL_GAMES[kind.value];
draw();
inTurn(async () => {
  chosen = await subjects(() => inTurn(choose));
  await choose();
});
