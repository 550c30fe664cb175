import { kept, listing, myName, openTable } from "../api.js";
import { $, $$, reporting } from "../dom.js";
import { Form } from "../form/form.js";

const page = $("#set-up");
const { game, scenario } = page.dataset;
const rows = $$(".seats li");
const shown = () => rows.filter((row) => !row.hidden);
const myRow = () => shown().find((row) => $("select", row).value === "me");
const parts = $$("#parts input");
const ways = $$("#ways input");
const refereeRow = $(".seats [data-referee]");
const usualSeats = shown().length;
const leastSeats = Number($("#fewer").dataset.least);
const playerOf = (row) => $("select", row).value;
const houseRules = new Form($("#house-rules"), { allFolded: "More house rules" });

function update() {
  $("#more").hidden = shown().length === rows.length;
  $("#fewer").hidden = shown().length <= leastSeats;
  for (const row of rows) $("input", row).hidden = $("select", row).value !== "me";
  for (const part of parts) part.checked = rows[part.value].dataset.role === myRow()?.dataset.role;
  for (const way of ways) way.checked = way.value === wayTaken();
}

/** Which of the parts at a referee's table the seats now amount to, if any. */
function wayTaken() {
  if (!myRow()) return null;
  if (playerOf(refereeRow) === "me") return "referee";
  if (playerOf(refereeRow) === "invite") return "friend";
  return shown().some((row) => playerOf(row) === "invite") ? "bot" : "alone";
}

function take(way) {
  const players = rows.filter((row) => row !== refereeRow);
  const seats = way === "alone" ? leastSeats : Math.max(shown().length, usualSeats, way === "bot" ? leastSeats + 1 : 0);
  moveTo(way === "referee" ? refereeRow : players[0]);
  for (const [seat, row] of rows.entries()) row.hidden = seat >= seats;
  for (const row of players) $("select", row).value = way === "alone" || (way !== "referee" && row === players[0]) ? "me" : "invite";
  $("select", refereeRow).value = { referee: "me", friend: "invite" }[way] ?? "steady";
}

/** House rules from a library that the address names, as in `?encounter=Night watch`. */
function presets(rules) {
  const named = rules.filter((rule) => rule.library).map((rule) => [rule, new URLSearchParams(location.search).get(rule.name)]);
  const entry = ({ name, library, suggestions }, wanted) =>
    suggestions.includes(wanted) ? wanted : { kind: library.includes(name) ? name : library[0], name: wanted };
  return Object.fromEntries(named.filter(([, wanted]) => wanted).map(([rule, wanted]) => [rule.name, entry(rule, wanted)]));
}

/** Change places with whoever has this row. */
function moveTo(row) {
  const mine = myRow() ?? row;
  [$("input", mine).value, $("input", row).value] = [$("input", row).value, $("input", mine).value];
  $("select", mine).value = $("select", row).value;
  $("select", row).value = "me";
}

function seat(row) {
  const player = $("select", row).value;
  if (player === "me") return { player, name: $("input", row).value.trim() || undefined };
  return player === "invite" ? { player } : { player: "bot", bot: player };
}

$("#more").onclick = () => {
  rows[shown().length].hidden = false;
  update();
};
$("#fewer").onclick = () => {
  shown().at(-1).hidden = true;
  update();
};
for (const part of parts) part.onchange = () => moveTo(rows[part.value]);
for (const way of ways) way.onchange = () => take(way.value);
page.onchange = update;
page.onsubmit = (event) => {
  event.preventDefault();
  const seats = shown().map(seat);
  myName.set(seats.find((each) => each.name)?.name ?? "");
  const plan = { game, scenario, seats, rules: houseRules.answer(), pace: Number(page.elements.pace.value) };
  reporting(() => openTable(plan, (_, id) => kept("sessionStorage", `real-dice.${id}`).set(page.elements.dice.value)));
};

$("input", myRow()).value = myName.get();
const wanted = ways.find(({ value }) => value === new URLSearchParams(location.search).get("way"));
if (wanted) take(wanted.value);
update();
reporting(async () => {
  const { house_rules: rules } = await listing(game, scenario);
  houseRules.show(rules, presets(rules));
}).then(() => (page.hidden = false)); // Not sooner, or on a slow line a choice could be made before anything heeds it.
