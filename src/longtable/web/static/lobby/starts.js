// The buttons that make a table in one click.
import { openTable } from "../api.js";
import { $$, reporting } from "../dom.js";

for (const play of $$("[data-players]")) {
  const { game, scenario, players } = play.dataset;
  const seats = players.split(" ").map((player) => ({ player }));
  play.onclick = async () => {
    if (play.ariaBusy) return; // A double click makes one table.
    play.ariaBusy = "true";
    if (!(await reporting(() => openTable({ game, scenario, seats, pace: 1.2 })))) play.ariaBusy = null;
  };
  addEventListener("pageshow", () => (play.ariaBusy = null));
}
