// The reference as a page. What is searched for is kept after the # of its address, so a rule's ID there finds its card.
import { $ } from "../dom.js";
import { openReference } from "./reference.js";

const search = $("#rule-search");

function follow() {
  search.value = [...new URLSearchParams(location.hash.slice(1)).keys()].join(" ");
  search.oninput();
}

search.onchange = () => history.replaceState(null, "", `#${encodeURIComponent(search.value)}`);
addEventListener("hashchange", follow);
if (location.hash) follow();
openReference();
