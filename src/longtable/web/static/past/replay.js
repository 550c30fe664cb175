// The replay's page. The server draws each step; this asks for them, one at a time, and works the controls.
import { $, fill, h } from "../dom.js";
import { showCard } from "../rules/cards.js";
import { showPanels } from "../table/panels.js";
import { ask, attempt, isAnyones, readTable } from "./past.js";

const [STEP_MS, LETTER_MS, LONGEST_MS] = [700, 14, 7000];
const ICONS = { Play: $("#play path").getAttribute("d"), Pause: "M3 2h4v12H3zM9 2h4v12H9z" };
const [slider, through, headings] = [$("#slider"), $("#through"), $("#headings")];
let outline = { steps: 1, headings: [] };
let [wanted, drawn] = [1, null];
let [isFetching, isPlaying, timer] = [false, false, 0];

/** The menu's value is what is shown and, after a colon, whose view of the board. */
function looking() {
  const [shown, seat] = through.value.split(":");
  return seat ? { shown, seat } : { shown };
}

function line({ text, rule, kind, secret, undone, fresh }) {
  const why = rule && h("button", { class: "link", "data-rule": rule }, "why?");
  const words = h("p", {}, secret && h("b", { class: "secret" }, secret), h("span", {}, text), " ", why);
  return h("div", { class: `entry ${kind} ${fresh ? "this-step" : ""} ${undone ? "undone" : ""}` }, words);
}

function draw({ step, panels, log }) {
  const fresh = log.filter((each) => each.fresh);
  $("#table").classList.remove("shut");
  showPanels(panels, () => {});
  $("#table").dataset.step = step;
  $("[data-opens=sheets]").hidden = !panels.sheets.trim();
  fill($("#log .page"), log.map(line));
  scrollToNow();
  fill($("#ticker"), fresh.map(({ text, undone }) => h(undone ? "s" : "p", {}, text)));
  $("#ticker").scrollTop = 0;
  $("#spoken").textContent = fresh.map((each) => each.text).join(" ");
  // Browsers ration changes of address, so it follows only once the slider rests.
  const rest = () => history.replaceState(null, "", `?step=${step}`);
  const pause = Math.min(STEP_MS + LETTER_MS * $("#spoken").textContent.length, LONGEST_MS) / $("#speed").value;
  if (step === outline.steps) setPlaying(false);
  clearTimeout(timer);
  timer = isPlaying ? setTimeout(go, pause, step + 1) : setTimeout(rest, 400);
}

/** To the end, unless that would hide how this step began. */
function scrollToNow() {
  const box = $("#scroll");
  box.scrollTop = box.scrollHeight;
  $("#log .this-step")?.scrollIntoView({ block: "nearest" });
}

/** While one step is on its way, only the last of those asked for meanwhile is fetched. */
async function go(step) {
  wanted = Math.max(1, Math.min(step, outline.steps));
  showPlace();
  if (isFetching) return;
  isFetching = true;
  const key = () => `${wanted} ${through.value}`;
  await attempt(async () => {
    while (drawn !== key()) {
      const asked = key();
      draw(await ask(`/replay/${wanted}`, looking()));
      drawn = asked;
    }
  });
  if (drawn !== key()) setPlaying(false);
  isFetching = false;
}

function showPlace() {
  const under = outline.headings.findLastIndex((each) => each.step <= wanted);
  const place = `${wanted.toLocaleString("en")} of ${outline.steps.toLocaleString("en")}`;
  Object.assign(slider, { max: outline.steps, value: wanted, ariaValueText: `${place}. ${outline.headings[under]?.text ?? ""}` });
  $("#place").textContent = place;
  if (Number(headings.value) !== outline.headings[under]?.step) headings.selectedIndex = under + 1;
}

function setPlaying(plays) {
  const label = plays ? "Pause" : "Play";
  isPlaying = plays;
  Object.assign($("#play"), { ariaLabel: label, title: `${label} (Space)` });
  $("#play path").setAttribute("d", ICONS[label]);
  clearTimeout(timer);
}

function togglePlay() {
  setPlaying(!isPlaying && outline.steps > 1);
  if (isPlaying) go(wanted === outline.steps ? 1 : wanted + 1);
}

function seek(step) {
  setPlaying(false);
  go(step);
}

const KEYS = {
  ArrowLeft: () => seek(wanted - 1),
  ArrowRight: () => seek(wanted + 1),
  PageUp: () => seek(outline.headings.findLast((each) => each.step < wanted)?.step ?? 1),
  PageDown: () => seek(outline.headings.find((each) => each.step > wanted)?.step ?? Infinity),
  Home: () => seek(1),
  End: () => seek(Infinity),
  " ": togglePlay,
};
const BUTTONS = { "step-back": "ArrowLeft", "step-on": "ArrowRight", "chapter-back": "PageUp", "chapter-on": "PageDown", play: " " };
for (const [name, key] of Object.entries(BUTTONS)) $(`#${name}`).onclick = KEYS[key];

addEventListener("keydown", (event) => {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  const isTaken = target.closest("select, dialog, input:not(#slider)") || (key === " " && target.closest("button, summary"));
  if (!KEYS[key] || isTaken || altKey || ctrlKey || metaKey) return;
  event.preventDefault();
  KEYS[key]();
});
slider.oninput = () => seek(Number(slider.value));
headings.onchange = () => seek(Number(headings.value));

async function readOutline() {
  outline = await ask("/replay", { shown: looking().shown });
  const levels = [...new Set(outline.headings.map((each) => each.level))].sort();
  const option = ({ step, text, level }) => h("option", { value: step }, "\u2003".repeat(levels.indexOf(level)) + text);
  fill(headings, h("option", { value: 1 }, "The beginning"), outline.headings.map(option));
}

/** Another reader's replay has other steps, so keep as far past the same heading as before. */
through.onchange = () =>
  attempt(async () => {
    setPlaying(false);
    const under = outline.headings.findLastIndex((each) => each.step <= wanted);
    const [past, wasLast] = [wanted - (outline.headings[under]?.step ?? 1), wanted === outline.steps];
    await readOutline();
    go(wasLast ? Infinity : (outline.headings[under]?.step ?? 1) + past);
  });

$("#show-log").onclick = $("#ticker").onclick = () => {
  $("#show-log").ariaExpanded = String($("#table").classList.toggle("reading"));
  scrollToNow();
};

document.addEventListener("click", ({ target }) => {
  const opens = target.closest("[data-opens]")?.dataset.opens;
  const part = opens && $(`#${CSS.escape(opens)}`);
  if (part || target.dataset.rule) setPlaying(false);
  part?.closest("dialog").showModal();
  if (part?.matches("details")) Object.assign(part, { open: true }).scrollIntoView();
  if (target.dataset.rule) attempt(() => showCard(target.dataset.rule));
});

// A picture that the referee has since put away is not served until the game is over.
document.addEventListener("error", ({ target }) => target.matches?.("img") && target.remove(), { capture: true });

function ways({ over, seat, seats }) {
  const option = (value, label) => h("option", { value }, label);
  const mine = seat !== null && option("mine", `What ${seats[seat].name} saw`);
  const watchers = option("public", "What watchers saw");
  const each = seats.map(({ name, referee }, number) => !referee && option(`all:${number}`, `Everything, from ${name}'s seat`));
  return [over && [option("all", "Everything"), each], isAnyones ? [watchers, mine] : [mine, watchers]];
}

attempt(async () => {
  const table = await readTable();
  fill(through, ways(table));
  await readOutline();
}).then(() => $("#trouble").hidden && go(Math.trunc(new URLSearchParams(location.search).get("step")) || 1));
