import { openTable } from "../api.js";
import { $$, reporting } from "../dom.js";
import "./my-tables.js";

for (const play of $$("[data-players]")) {
  const { game, scenario } = play.parentElement.dataset;
  const seats = play.dataset.players.split(" ").map((player) => ({ player }));
  play.onclick = () => reporting(() => openTable({ game, scenario, seats, pace: 1.2 }));
}
