// Printing. What is to be printed is copied, unfolded, onto a page of its own, and print.css hides the rest.
// A `data-prints` button prints the element or template that it names. Otherwise it is the open sheets, or the board.
import { $, $$, h } from "../dom.js";

let chosen = null;

function lay() {
  const sheets = $("[data-panel=sheets]");
  const source = chosen ?? ($("#sheets").open ? sheets : $("main"));
  const parts = chosen && !source.content ? [source] : [...(source.content ?? source).children];
  const caption = [$("#table h1"), $("[data-panel=status]")].map((each) => each.textContent.trim()).filter(Boolean);
  const paper = h("div", { id: "paper" }, h("p", { class: "caption" }, caption.join(" · ")), parts.map((part) => part.cloneNode(true)));
  for (const fold of $$("details", paper)) fold.open = true;
  $("#paper")?.remove();
  document.body.prepend(paper);
}

// Some phones say that printing is over while they still draw the pages, so the copy stays until the next touch.
function clear() {
  chosen = null;
  $("#paper")?.remove();
}

addEventListener("beforeprint", lay);
for (const type of ["pointerdown", "keydown"]) addEventListener(type, clear);

document.addEventListener("click", ({ target }) => {
  const { prints } = target.dataset;
  if (prints === undefined) return;
  chosen = document.getElementById(prints);
  lay();
  print();
});
