// The table page's links to the shared screen and the dice page.
import { $ } from "./dom.js";

document.addEventListener("drawn", ({ detail: { current } }) => {
  $("#shared-screen").href = `/screen/${current.table.invite.split("/").pop()}`;
  $("#dice-page").href = `/t/${current.id}/dice#${current.token}`;
});
