// The ways from the table's page to its others. Each opens as the seat that has the screen.
import { kept } from "../api.js";
import { $, $$ } from "../dom.js";

const looksBack = kept("sessionStorage", `past.${$("#table").dataset.id}`, null);

document.addEventListener("drawn", ({ detail: { current } }) => {
  looksBack.set(current.token);
  for (const links of $$(".looking-back")) links.hidden = !current.table[links.closest("footer") ? "over" : "started"];
  $("#shared-screen").href = `/screen/${current.table.invite.split("/").pop()}`;
  $("#dice-page").href = `/t/${current.id}/dice#${current.token}`;
});
