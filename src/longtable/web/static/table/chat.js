// The chat box: its list of commands, and what it says when a line is refused.
import { $, $$ } from "../dom.js";
import { hearer } from "./whispers.js";

const input = $("#chat input");
const commands = $$("#commands button");

function offer(some) {
  for (const command of commands) command.hidden = !some.includes(command);
  $("#commands").hidden = !some.length;
  $("#show-commands").ariaExpanded = String(some.length > 0);
}

function complain(message) {
  $("#chat-trouble").textContent = message;
  input.ariaInvalid = String(Boolean(message));
}

input.oninput = () => {
  const typed = input.value.toLowerCase();
  offer(/^\/\w*$/.test(typed) ? commands.filter(({ value }) => value.startsWith(typed)) : []);
  if (!typed) complain("");
};
$("#show-commands").onclick = () => offer($("#commands").hidden ? commands : []);
$("#chat").onkeydown = ({ key }) => {
  if (key !== "Escape" || $("#commands").hidden) return;
  input.focus();
  offer([]);
};
for (const command of commands) {
  command.onclick = () => {
    input.value = command.value + input.value.replace(/^\/\S*\s*/, "");
    input.focus();
    offer([]);
    if (input.value === "/help") $("#chat").requestSubmit();
  };
}

/** Have `send` take each line, and the seat that it is whispered to. One that it rejects goes back in the box. */
export function onChat(send) {
  $("#chat").onsubmit = async (event) => {
    event.preventDefault();
    const text = input.value;
    if (!text.trim()) return;
    input.value = "";
    input.oninput();
    await send(text, hearer()).catch((trouble) => {
      input.value ||= text;
      complain(trouble.message);
    });
  };
}
