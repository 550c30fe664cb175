"""Running axe on a page, without doing again what it has done before."""

from axe_playwright_python.base import AXE_SCRIPT

# Most of axe's time goes on the contrast of each piece of text, and a board has hundreds that look the same.
# So text is not measured again once the same look has passed, or has proved to be one that axe cannot judge.
# A look is the same elements and classes all the way up, in the same colours. Text that floats over something
# else, with no ground of its own, has no look, and is always measured.
_SPARING = """
const colours = ["color", "backgroundColor", "backgroundImage", "opacity", "fontSize", "fontWeight"];
const hash = (text) => {
  let [one, other] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    one = Math.imul(one, 31) + text.charCodeAt(at) | 0;
    other = Math.imul(other, 65599) + text.charCodeAt(at) | 0;
  }
  return `${one}/${other}`;
};
window.findFaults = async (known) => {
  const [passed, looks] = [new Set(known), new Map([[null, ""]])];
  const lookOf = (node) => {
    if (!looks.has(node)) {
      const [style, above] = [getComputedStyle(node), lookOf(node.parentElement)];
      const floats = ["absolute", "fixed"].includes(style.position) && !node.matches("dialog")
        && !style.backgroundColor.startsWith("rgb(");
      const own = [node.tagName, node.getAttribute("class"), ...colours.map((name) => style[name])];
      looks.set(node, above === null || floats ? null : hash(above + own));
    }
    return looks.get(node);
  };
  const keyOf = (node) => lookOf(node) && `${lookOf(node)}/${node.textContent.trim().length === 1}`;
  contrast.matches = (node, ...rest) =>
    hasText(node) && node.checkVisibility() && !passed.has(keyOf(node))
    && matches.call(contrast, node, ...rest);
  measure.evaluate = function (node, ...rest) {
    if (passed.has(keyOf(node))) return true;
    let reason;
    const data = (found) => {
      reason = found?.messageKey;
      this.data(found);
    };
    const verdict = evaluate.call({ ...this, data }, node, ...rest);
    const isSettled = verdict ? reason !== "hidden" : verdict === undefined && beyondAxe.includes(reason);
    if (isSettled && keyOf(node)) passed.add(keyOf(node));
    return verdict;
  };
  const { violations } = await axe.run({ runOnly: serious, resultTypes: ["violations"], selectors: false });
  return [violations.map(({ id, nodes }) => [id, nodes[0].html]), [...passed].slice(known.length)];
};
const beyondAxe = ["bgGradient", "bgImage", "shortTextContent"];
const hasText = (node) => node.matches("input, select, textarea")
  || [...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
const serious = axe._audit.rules
  .filter(({ enabled, impact, tags }) => enabled && ["serious", "critical"].includes(impact)
    && !tags.some((tag) => axe._audit.tagExclude.includes(tag)))
  .map(({ id }) => id);
const [contrast, measure] = [axe._audit.getRule("color-contrast"), axe._audit.checks["color-contrast"]];
const [{ matches }, { evaluate }] = [contrast, measure];
"""

_passed = []


def serious_faults(page):
    """Each rule of axe's that is serious or worse and is broken, with the first element that breaks it."""
    if not page.evaluate("'findFaults' in window"):
        session = page.context.new_cdp_session(page)
        session.send("Runtime.evaluate", {"expression": f"{AXE_SCRIPT};\n{{{_SPARING}}}", "silent": True})
        session.detach()
    found, passed = page.evaluate("(known) => findFaults(known.split(' '))", " ".join(_passed))
    _passed.extend(passed)
    return [tuple(fault) for fault in found]
