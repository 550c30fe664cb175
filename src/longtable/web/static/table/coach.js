// The coach: each of the game's lessons, once, as its mechanism comes up.
import { kept } from "../api.js";
import { $, button, fill, h } from "../dom.js";
import { showCard, why } from "../rules/cards.js";
import { focusFirst } from "./bar.js";
import { keepingToEnd } from "./log.js";

/** A lesson that has waited its turn for longer than this waits for its rule to come up again. */
const NEW_LINES = 40;

const { game } = $("#table").dataset;
const isOn = kept("localStorage", `tips.${game}`, true);
const learned = kept("localStorage", `learned.${game}`, []);
let lessons = [];
let table = null;
let open = null; // the prompt in the bar
let shown = null;

const cited = ({ rule, fields = [] }) => [rule, ...fields.flatMap(cited)];
const names = (lesson, { kind }) => lesson.prompts.includes(kind);
const cites = (lesson, formOrLine) => cited(formOrLine).some((rule) => lesson.rules.includes(rule));
const isAbout = (lesson, prompt) => prompt !== null && (names(lesson, prompt) || cites(lesson, prompt));

/** The open prompt comes first. Otherwise a lesson is left to be read, before other prompts and the log. */
function due() {
  if (!table || table.seat === null || table.over || !isOn.get()) return null;
  const known = learned.get();
  const fresh = lessons.filter(({ id }) => !known.includes(id));
  const lines = table.log.slice(-NEW_LINES).filter(({ undone }) => !undone);
  const reasons = [
    (lesson) => lesson === shown && isAbout(lesson, open),
    (lesson) => open !== null && names(lesson, open),
    (lesson) => isAbout(lesson, open),
    (lesson) => lesson === shown,
    (lesson) => table.prompts.some((prompt) => prompt.required && isAbout(lesson, prompt)),
    (lesson) => lines.some((line) => cites(lesson, line)),
    (lesson) => table.prompts.some((prompt) => !prompt.rare && names(lesson, prompt)),
  ];
  return reasons.map((holds) => fresh.find(holds)).find(Boolean) ?? null;
}

function tip(lesson) {
  const { title, text, rules } = lesson;
  const rule = rules[0] ?? table.prompts.find((prompt) => names(lesson, prompt))?.rule;
  return h(
    "div",
    {},
    h("h2", {}, h("small", {}, "Tip "), title),
    h("p", {}, text),
    h(
      "div",
      { class: "buttons" },
      button("Got it", gotIt, { "data-key": "got-it" }),
      rule && button("The rule", () => showCard(rule), { class: "link" }),
      button("No more tips", () => turn(false), { class: "link" }),
    ),
  );
}

function draw() {
  const next = due();
  if (next === shown) return;
  const [room, hadFocus] = [$("main").clientHeight, $("#coach :focus")];
  shown = next;
  keepingToEnd(() => fill($("#coach"), shown && tip(shown)));
  if ($("main").clientHeight !== room) dispatchEvent(new Event("resize"));
  if (hadFocus && !$("#coach :focus")) focusFirst();
}

function learn() {
  if (shown) learned.set([...new Set([...learned.get(), shown.id])]);
}

function gotIt({ detail: clicks }) {
  if (clicks > 1) return; // The next lesson's button appears where this one was.
  learn();
  draw();
}

function turn(on) {
  isOn.set(on);
  $("#tips-on").checked = on;
  draw();
}

function listLesson({ title, text, rules: [rule] }) {
  return h("div", {}, h("h4", {}, title), h("p", {}, text, " ", why(rule)));
}

async function start() {
  $("#tips-on").checked = isOn.get();
  $("#tips-on").onchange = ({ target }) => turn(target.checked);
  $("#tips-again").onclick = () => {
    turn(false);
    learned.set([]);
    $("#primer").close();
    turn(true);
  };
  $("#tips details").ontoggle = () => fill($("#lessons"), lessons.map(listLesson));
  document.addEventListener("asked", ({ detail }) => {
    ({ table, prompt: open } = detail);
    draw();
  });
  document.addEventListener("answering", learn); // Whoever moves with a lesson before them has had it.
  const byId = await fetch(`/games/${game}/lessons.json`).then((reply) => (reply.ok ? reply.json() : {}), () => ({}));
  lessons = Object.entries(byId).map(([id, lesson]) => ({ id, ...lesson }));
  draw();
}

if ($("#tips")) start();
