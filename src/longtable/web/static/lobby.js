import { call, forget, myTables, openTable, tokensFor } from "./api.js";
import { $, $$, button, h, listed, reporting } from "./dom.js";

const MOST_SHOWN = 12;

for (const play of $$("[data-players]")) {
  const { game, scenario } = play.parentElement.dataset;
  const seats = play.dataset.players.split(" ").map((player) => ({ player }));
  play.onclick = () => reporting(() => openTable({ game, scenario, seats, pace: 1.2 }));
}

function standing(table, mine) {
  if (table.over) return table.result.says;
  if (!table.started) return "Waiting for players";
  if (table.waiting_for.some((seat) => seat in mine && !(seat === table.seat && table.delegated))) return "Your move";
  return `Waiting for ${listed(table.waiting_for.map((seat) => table.seats[seat].name))}`;
}

async function row(id, { tokens }, games) {
  const table = await call(`/tables/${id}`, { token: tokensFor(id)[0] }).catch(() => null);
  if (!table) return [];
  const game = games.find(({ id }) => id === table.game);
  const scenario = game?.scenarios.length > 1 && game.scenarios.find(({ id }) => id === table.scenario);
  const title = scenario ? `${game.title}: ${scenario.title}` : game?.title;
  const status = standing(table, tokens);
  const names = listed(table.seats.map((seat) => seat.name));
  const drop = () => {
    if (table.over || confirm("Forget this table? This browser will lose its seat there.")) {
      forget(id);
      item.remove();
    }
  };
  const item = h(
    "li",
    { class: status === "Your move" && "yours" },
    h("a", { href: `/t/${id}` }, h("b", {}, title), h("span", { class: "dim" }, names), h("span", {}, status)),
    button("Forget", drop, { class: "link", "aria-label": `Forget the table of ${names}` }),
  );
  return item;
}

async function showTables() {
  const recent = Object.entries(myTables.get()).sort(([, one], [, other]) => other.at - one.at);
  if (!recent.length) return;
  const games = await call("/games");
  const rows = (await Promise.all(recent.slice(0, MOST_SHOWN).map(([id, mine]) => row(id, mine, games)))).flat();
  $("#mine ul").replaceChildren(...rows);
  $("#mine").hidden = !rows.length;
}

addEventListener("pageshow", () => reporting(showTables));
