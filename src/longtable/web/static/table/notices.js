// Choosing where the server sends word of this seat's turn.
import { kept } from "../api.js";
import { $, fill, h } from "../dom.js";

const form = $("#notice-form");
const { service: choice, to: box } = form.elements;
const status = $("#notice-status");
/** By service: what was last saved in this browser, to offer at the next table. */
const usual = kept("localStorage", "notices", {});
let current = null;
let settings = null;

function say(text, isTrouble = false) {
  status.textContent = text;
  status.className = isTrouble ? "trouble" : "dim";
}

function show(fresh) {
  settings = fresh;
  const { services, destination } = settings;
  form.hidden = !services.length;
  fill(choice, services.map(({ id, title }) => h("option", { value: id }, title)));
  choice.value = destination?.service ?? (services.find(({ id }) => usual.get()[id]) ?? services[0])?.id;
  $("#stop-notices").hidden = !destination;
  if (!services.length) return say("This server sends no messages. Whoever runs it can allow Discord, Slack, ntfy or mail.");
  showService();
  if (settings.trouble) say(`The last notice was not sent. ${settings.trouble}`, true);
  else say(destination ? `On: you are told by ${choice.selectedOptions[0].text} when it is your move here.` : "Off at this table.");
}

function showService() {
  const { id, asks, example, host } = settings.services.find(({ id }) => id === choice.value);
  $("#notice-asks").textContent = host ? `${asks} at ${host}` : asks;
  box.placeholder = example;
  box.inputMode = { mail: "email", ntfy: "text" }[id] ?? "url";
  box.value = settings.destination?.service === id ? settings.destination.to : (usual.get()[id] ?? "");
}

async function attempt(doing, action) {
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  say(doing);
  await action({ service: choice.value, to: box.value }).catch((trouble) => say(trouble.message, true));
  form.ariaBusy = "false";
}

choice.onchange = showService;
form.onsubmit = (event) => {
  event.preventDefault();
  attempt("Saving…", async (destination) => {
    show(await current.post("/notices", { destination }));
    usual.set({ ...usual.get(), [destination.service]: destination.to });
  });
};
$("#stop-notices").onclick = () =>
  attempt("Saving…", async () => {
    show(await current.post("/notices", { destination: null }));
    box.focus();
  });
$("#test-notices").onclick = () =>
  attempt("Sending…", async (destination) => {
    await current.post("/notices/test", destination);
    const isSaved = settings.destination?.service === destination.service && settings.destination.to === destination.to.trim();
    say(isSaved ? "The test was sent." : "The test was sent. If it arrives, press Save.");
  });

$("[data-opens=notices]").addEventListener("click", () => {
  $("#menu").close();
  form.hidden = true;
  attempt("", async () => show(await current.get("/notices")));
});

document.addEventListener("drawn", ({ detail }) => {
  if (current !== detail.current) $("#notices").close();
  current = detail.current;
  $("[data-opens=notices]").hidden = current.table.seat === null;
});
