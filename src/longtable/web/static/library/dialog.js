// The one dialog of the library's page.
import { $, button, fill, h } from "../dom.js";

const dialog = $("#ask");

export function ask(title, ...children) {
  $("h2", dialog).textContent = title;
  fill($("div", dialog), children, h("p", { class: "trouble", role: "alert" }));
  if (!dialog.open) dialog.showModal();
}

export function problem(message) {
  const alert = $("[role=alert]", dialog);
  alert.textContent = message;
  if (message) alert.scrollIntoView({ block: "nearest" });
}

/** A button of the dialog, which closes if its action goes well. */
export function doing(label, action, attributes = { class: "go" }) {
  return button(label, () => action().then(() => dialog.close(), ({ message }) => problem(message)), attributes);
}
