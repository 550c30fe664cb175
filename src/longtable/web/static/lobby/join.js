import { call, goTo, myName, myTables } from "../api.js";
import { $, reporting } from "../dom.js";

const page = $("#join");
const { code, table } = page.dataset;
const name = $("[name=name]");

$("#back").hidden = !Object.keys(myTables.get()[table]?.tokens ?? {}).some((seat) => seat !== "null");
if (name) name.value ||= myName.get();

page.onchange = () => (name.placeholder = $("b", $("[name=seat]:checked").parentElement).textContent);
page.onsubmit = (event) => {
  event.preventDefault();
  const chosen = $("[name=seat]:checked");
  myName.set(name.value.trim());
  const body = { name: name.value.trim() || $("b", chosen.parentElement).textContent, seat: Number(chosen.value) };
  reporting(async () => {
    const { id, token } = await call(`/invites/${code}`, { body });
    goTo(id, [token]);
  });
};
