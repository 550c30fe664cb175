// Who hears the chat box: everyone, or one other person.
import { $, fill, h, same } from "../dom.js";

const [row, menu, input] = [$("#hearer"), $("#hearer select"), $("#chat input")];
const usualPrompt = input.placeholder;
let current = null;
let others = [];

/** The seat being whispered to, or null. */
export const hearer = () => (menu.value === "" ? null : Number(menu.value));

function show() {
  const isWhispering = hearer() !== null;
  $("#chat").classList.toggle("whispering", isWhispering);
  input.placeholder = isWhispering ? menu.selectedOptions[0].text : usualPrompt;
}

function whisperTo(seat) {
  if (!others.some((other) => other.seat === seat)) return;
  menu.value = seat;
  show();
  if (!input.offsetParent) $("#show-log").click();
  input.focus();
}

/** If the hearer leaves, what was being typed must reach neither the table nor a newcomer by a slip. */
function offer(people) {
  const chosen = others.find(({ seat }) => seat === hearer());
  const stays = people.some((person) => same(person, chosen));
  others = people;
  fill(menu, h("option", { value: "" }, "Talk to everyone"), people.map(({ seat, name }) => h("option", { value: seat }, `Whisper to ${name}`)));
  menu.value = stays ? chosen.seat : "";
  if (chosen && !stays && input.value) {
    input.value = `/whisper ${chosen.name} ${input.value}`;
    $("#chat-trouble").textContent = `${chosen.name} is no longer in that seat.`;
  }
  row.hidden = !people.length;
  show();
}

/** By Seat: what was in the box when the screen was passed on. */
const unsent = new Map();

document.addEventListener("drawn", ({ detail }) => {
  const { seats, seat: mine } = detail.current.table;
  const people = seats.flatMap(({ name, player }, seat) => (player === "person" && seat !== mine ? { seat, name } : []));
  if (current !== detail.current) {
    if (hearer() !== null) {
      unsent.set(current, [hearer(), input.value]);
      input.value = menu.value = "";
    }
    current = detail.current;
    offer(people);
    if (unsent.has(current) && !input.value) {
      const [seat, text] = unsent.get(current);
      if (people.some((person) => person.seat === seat)) [menu.value, input.value] = [seat, text];
      unsent.delete(current);
      show();
    }
  } else if (!same(people, others)) offer(people);
});
menu.onchange = show;
document.addEventListener("click", ({ target }) => target.dataset.whispers && whisperTo(Number(target.dataset.whispers)));
