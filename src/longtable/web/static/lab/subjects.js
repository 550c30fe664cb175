// What the lab's page was opened for: a game's scenarios, an entry of a library, or a referee's table.
// Each gives `{path, token, body}`: where to ask about the subject now chosen, and what to send.
import { call, kept, listing, tokensFor } from "../api.js";
import { $, fill, h } from "../dom.js";
import { Form } from "../form/form.js";
import { Library } from "../library/api.js";

const { game } = $("#lab").dataset;
const menu = $("#what select");

function scenarios(asked, onchange) {
  const entry = new Form($("#entry"), { onchange: () => Object.values(entry.answer()).every(Boolean) && onchange() });
  let shown = null;
  if ([...menu.options].some(({ value }) => value === asked.get("scenario"))) menu.value = asked.get("scenario");
  return async () => {
    const scenario = menu.value;
    if (scenario !== shown) {
      entry.show((await listing(game, scenario)).house_rules.filter((rule) => rule.library), {});
      history.replaceState(null, "", `?scenario=${encodeURIComponent((shown = scenario))}`);
    }
    return { path: "/lab", body: { game, scenario, rules: entry.answer() } };
  };
}

async function trials() {
  const draft = kept("localStorage", `lab-entry.${game}`, null).get();
  if (!draft) throw new Error("There is no entry to test. Choose Test in your library.");
  const found = await new Library(game).ask("/trials", { body: draft });
  fill(menu, found.map(({ label }, place) => h("option", { value: place }, label)));
  return async () => {
    const { scenario, rules } = found[menu.value];
    return { path: "/lab", body: { game, scenario, rules } };
  };
}

async function table(id) {
  const path = `/tables/${encodeURIComponent(id)}`;
  const tokens = tokensFor(id);
  const views = await Promise.all(tokens.map((token) => call(path, { token }).catch(() => null)));
  const token = tokens.find((_, n) => views[n]?.seats[views[n].seat]?.referee) ?? tokens[0];
  fill(menu, h("option", {}, "Your table, as it stands at each run"));
  return async () => ({ path: `${path}/lab`, token, body: {} });
}

export async function subjects(onchange) {
  const asked = new URLSearchParams(location.search);
  menu.onchange = onchange;
  return asked.has("table") ? table(asked.get("table")) : asked.has("entry") ? trials() : scenarios(asked, onchange);
}
