import { listing, myName, openTable } from "./api.js";
import { $, $$, reporting } from "./dom.js";
import { Form } from "./form.js";

const page = $("#set-up");
const { game, scenario } = page.dataset;
const rows = $$(".seats li");
const shown = () => rows.filter((row) => !row.hidden);
const myRow = () => shown().find((row) => $("select", row).value === "me");
const parts = $$("#parts input");
const houseRules = new Form($("#house-rules"));

function update() {
  $("#more").hidden = shown().length === rows.length;
  $("#fewer").hidden = shown().length <= Number($("#fewer").dataset.least);
  for (const row of rows) $("input", row).hidden = $("select", row).value !== "me";
  for (const part of parts) part.checked = rows[part.value].dataset.role === myRow()?.dataset.role;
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
page.onchange = update;
page.onsubmit = (event) => {
  event.preventDefault();
  const seats = shown().map(seat);
  myName.set(seats.find((each) => each.name)?.name ?? "");
  reporting(() => openTable({ game, scenario, seats, rules: houseRules.answer(), pace: Number(page.pace.value) }));
};

$("input", rows[0]).value = myName.get();
update();
reporting(async () => houseRules.show((await listing(game, scenario)).house_rules, {}));
