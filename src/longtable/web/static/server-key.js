// Asking for the key that an operator may set on new tables, imports and the lab.
import { h } from "./dom.js";

/** Gives what was typed, or null if the visitor has no key. */
export function askForKey(wasWrong) {
  const input = h("input", { type: "password", required: true, autofocus: true, pattern: "[ -~]+", title: "Letters, digits and punctuation" });
  const dialog = h(
    "dialog",
    { "aria-labelledby": "server-key-title" },
    h("form", { method: "dialog" }, h("h2", { id: "server-key-title" }, "The server’s key"), h("button", {}, "Close")),
    h("p", {}, "New tables, imports and the lab need it, but an invitation does not. Ask whoever runs the server. This browser will remember it."),
    h(
      "form",
      { method: "dialog", class: "fields" },
      h("label", { class: "field text" }, h("span", {}, "Key"), input),
      h("button", { class: "go", value: "given" }, "Continue"),
    ),
    wasWrong && h("p", { class: "trouble", role: "alert" }, "That is not this server's key."),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((answer) => {
    dialog.onclose = () => {
      dialog.remove();
      answer(dialog.returnValue ? input.value.trim() : null);
    };
  });
}
