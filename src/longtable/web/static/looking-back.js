// On the table's page: the way to the replay and the chronicle, as the seat that has the screen.
import { kept } from "./api.js";
import { $, $$ } from "./dom.js";

const chosen = kept("sessionStorage", `past.${$("#table").dataset.id}`, null);

document.addEventListener("drawn", ({ detail: { current } }) => {
  chosen.set(current.token);
  for (const links of $$(".looking-back")) links.hidden = !current.table[links.closest("footer") ? "over" : "started"];
});
