// Word of a turn from the browser itself: the tab's title and icon and, if wanted, a notification.
import { kept } from "../api.js";
import { $ } from "../dom.js";

const wanted = kept("localStorage", "alerts", false);
const [tick, status, icon] = [$("#alerts"), $("#alerts-status"), $("link[rel=icon]")];
const isPossible = isSecureContext && "Notification" in window;
const isOn = () => isPossible && wanted.get() && Notification.permission === "granted";
const isLookedAt = () => !document.hidden && document.hasFocus();
let wasAwaited = null;
let withdraw = () => {};

const isAwaited = (seat) => seat.isAsked || Boolean(seat.table.motion?.waiting_for.includes(seat.table.seat));

/** It may show on a locked screen, so it names no question. */
async function notify({ id, table }) {
  const title = `Your move, ${table.seats[table.seat].name}`;
  const details = { body: $("#table h1").textContent, tag: id, icon: "/static/icon.svg", data: location.pathname };
  try {
    const shown = new Notification(title, details);
    shown.onclick = () => focus();
    withdraw = () => shown.close();
  } catch {
    // A phone shows notifications only through a service worker.
    const worker = await register();
    await worker?.showNotification(title, details);
    withdraw = async () => (await worker?.getNotifications({ tag: id }))?.forEach((shown) => shown.close());
  }
}

const register = () => navigator.serviceWorker?.register("/static/table/turn-alert-worker.js").catch(() => null);

function show() {
  tick.checked = isOn();
  tick.disabled = !isPossible;
  if (!isPossible) status.textContent = isSecureContext ? "This browser cannot show them." : "Browsers allow this only on an https address.";
  else if (Notification.permission === "denied") status.textContent = "This browser blocks them. Allow notifications in its settings for this site.";
  else status.textContent = "For all your tables, while their tabs stay open.";
}

tick.onchange = async () => {
  wanted.set(tick.checked);
  if (tick.checked && (await Notification.requestPermission()) === "granted") register();
  show();
};
$("[data-opens=notices]").addEventListener("click", show);
addEventListener("focus", () => withdraw());

document.addEventListener("drawn", ({ detail: { mine } }) => {
  const awaited = mine.find(isAwaited);
  if (awaited && !document.title.startsWith("Your move")) document.title = `Your move · ${document.title}`;
  if (Boolean(awaited) === wasAwaited) return;
  icon.href = awaited ? "/static/icon-turn.svg" : "/static/icon.svg";
  if (!awaited) withdraw();
  else if (wasAwaited === false && isOn() && !isLookedAt()) notify(awaited).catch(() => {});
  wasAwaited = Boolean(awaited);
});
