// Real dice that were chosen at set-up. They are a standing order, which a seat can give only once play has begun.
import { kept } from "../api.js";
import { $ } from "../dom.js";
import { trying } from "./affairs.js";
import { HABITS } from "./bar.js";

const chosen = kept("sessionStorage", `real-dice.${$("#table").dataset.id}`, "");

document.addEventListener("drawn", ({ detail: { mine } }) => {
  const habitsOf = ({ table }) => table.prompts.find(({ kind }) => kind === HABITS);
  const [scope, seats] = [chosen.get(), mine.filter(({ table }) => table.seat !== null)];
  if (!scope || !seats.length || !seats.every(habitsOf)) return;
  chosen.set("");
  trying(async () => {
    for (const seat of scope === "me" ? seats : seats.slice(0, 1)) await seat.move(habitsOf(seat).id, { own_dice: "yes", scope });
  });
});
