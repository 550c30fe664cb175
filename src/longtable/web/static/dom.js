// Building elements. Text always goes in as text, never as markup.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/** `h("button", {class: "go", onclick}, "Go")`. Attributes and children that are false or null are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export const button = (label, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, label);

/** Run `change`, then put the focus and the caret back on the element that has the same `data-key`. */
export function keepingFocus(root, change) {
  const { dataset, selectionStart, selectionEnd } = document.activeElement ?? {};
  const key = root.contains(document.activeElement) && dataset.key;
  change();
  const again = key && $(`[data-key="${CSS.escape(key)}"]`, root);
  if (!again) return;
  again.focus({ preventScroll: true });
  if (selectionStart != null && again.matches("[type=text], textarea")) again.setSelectionRange(selectionStart, selectionEnd);
}

export const fill = (root, ...children) => keepingFocus(root, () => root.replaceChildren(...present(children)));

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

export const counted = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/** The things that hold every word, whatever its case and accents. `read` gives one's name, which counts for more, and its text. */
export function matching(things, words, read) {
  const sought = folded(words).split(/\s+/);
  const holds = (text) => {
    const plain = folded(text);
    return sought.every((word) => plain.includes(word));
  };
  const named = things.filter((each) => holds(read(each)[0]));
  return [...named, ...things.filter((each) => !named.includes(each) && holds(read(each).join(" ")))];
}

/** Run an action, and show its error, if any, on the page. Says whether it went well. */
export async function reporting(action) {
  $("#trouble").textContent = "";
  try {
    await action();
    return true;
  } catch (trouble) {
    $("#trouble").textContent = trouble.message;
    $("#trouble").scrollIntoView({ block: "nearest" });
    return false;
  }
}

/** Copy an input's text, and say so on the button. Over plain HTTP on a local network there is no clipboard API. */
export async function copy(input, pressed) {
  input.select();
  await (navigator.clipboard?.writeText(input.value) ?? document.execCommand("copy"));
  pressed.textContent = "Copied";
}

/** Hand the visitor a file. */
export function save(content, name, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
