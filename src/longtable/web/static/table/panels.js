// Swapping in the panels that the server renders, so that changes can be followed.
// An element with a `data-key` glides to its new place, and is marked `changed` if its `data-watch` differs.
// A panel starts again from its top when its `data-screen` changes.
import { $, $$, keepingFocus } from "../dom.js";

const shown = {};
const isCalm = matchMedia("(prefers-reduced-motion: reduce)");

const screenOf = (root) => $("[data-screen]", root)?.dataset.screen;

function survey(root) {
  const facts = (element) => [element.dataset.key, { watch: element.dataset.watch, box: element.getBoundingClientRect() }];
  return new Map($$("[data-key]", root).map(facts));
}

/** In a part that is wider than the screen, keep what matters in the middle. */
function pan(root) {
  const middle = (element) => element.getBoundingClientRect().x + element.clientWidth / 2;
  for (const followed of $$("[data-pans] [data-follow]", root)) {
    const part = followed.closest("[data-pans]");
    part.scrollLeft += middle(followed) - middle(part);
  }
}

function animate(root, before) {
  for (const element of $$("[data-key]", root)) {
    const was = before.get(element.dataset.key);
    if (was?.watch !== element.dataset.watch) element.classList.add("changed");
    if (!was && "news" in element.dataset) element.scrollIntoView({ block: "nearest" });
    if (!was || isCalm.matches) continue;
    const box = element.getBoundingClientRect();
    const [x, y] = [was.box.x - box.x, was.box.y - box.y];
    if (x || y) element.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: 280, easing: "ease-out" });
  }
}

/** `afterwards` runs before the focus is restored, to make the new pieces touchable. */
export function showPanels(panels, afterwards) {
  keepingFocus($("main"), () => {
    for (const [name, html] of Object.entries(panels)) {
      if (shown[name] === html) continue;
      const root = $(`[data-panel="${name}"]`);
      const [before, screen] = [survey(root), screenOf(root)];
      const folds = new Map($$("details[data-keeps]", root).map(({ id, open }) => [id, open]));
      root.innerHTML = html;
      for (const fold of $$("details[data-keeps]", root)) fold.open = folds.get(fold.id) ?? fold.open;
      if (screenOf(root) !== screen) root.scrollTop = 0;
      pan(root);
      if (name in shown) animate(root, before);
      shown[name] = html;
    }
    afterwards();
  });
}
