// Making a table from an export, and handing out its seats.
import { call, goTo } from "../api.js";
import { $, button, copy, fill, h, reporting } from "../dom.js";

function line(label, link, action) {
  const input = h("input", { readonly: true, value: link, "aria-label": `The link for ${label}` });
  return h("li", {}, h("b", {}, label), input, button("Copy", ({ target }) => copy(input, target), { "aria-label": `Copy the link for ${label}` }), action);
}

$("#export-file").onchange = ({ target }) =>
  reporting(async () => {
    const [body] = target.files;
    target.value = "";
    if (!body) return;
    const { id, invite, seats } = await call("/imports", { body });
    const people = seats.filter((seat) => seat.token);
    const sit = (label, tokens, attributes) => button(label, () => goTo(id, tokens), attributes);
    fill(
      $("#imported ul"),
      people.map(({ name, link, token }) => line(name, link, sit("Sit here", [token], { "aria-label": `Sit here: ${name}` }))),
      line("Guests", invite, sit("Watch", [invite.split("/").pop()])),
    );
    fill($("#imported .buttons"), people.length > 1 && sit("Open every seat on this screen", people.map(({ token }) => token)));
    $("#imported").hidden = false;
  });
