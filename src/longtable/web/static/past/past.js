// What the replay and the chronicle share: whose eyes they look through, and how they ask the server.
import { call, kept, tokensFor } from "../api.js";
import { $ } from "../dom.js";

const { id } = $("[data-id]").dataset;

const chosen = kept("sessionStorage", `past.${id}`, null);
const hasToken = () => location.hash.length > 1 && !/^#part-\d+$/.test(location.hash);
addEventListener("hashchange", () => hasToken() && location.reload());
if (hasToken()) {
  chosen.set(location.hash.slice(1).split(",")[0]);
  history.replaceState(null, "", location.pathname + location.search);
}
const token = chosen.get() ?? tokensFor(id)[0];
if (token && !tokensFor(id).length) $("#back").hash = token;

/** Several people share this browser, and nothing says which of them is looking. */
export const isAnyones = !chosen.get() && tokensFor(id).length > 1;

export function ask(path, query = {}, asText = false) {
  if (!token) throw new Error("This browser has no seat here. Open your invitation to join or to watch.");
  return call(`/tables/${id}${path}?${new URLSearchParams(query)}`, { token, asText });
}

/** Run an action, and say on the page why it failed, if it did. */
export async function attempt(action) {
  const say = (message) => Object.assign($("#trouble"), { hidden: !message, textContent: message });
  try {
    await action();
    say("");
  } catch (trouble) {
    say(trouble.message);
  }
}

/** The table as it is now. The cookie is sent only for its pictures. */
export async function readTable() {
  const table = await ask("");
  document.cookie = `seat-${table.seat}=${token}; path=/t/${id}/pictures; SameSite=Strict${location.protocol === "https:" ? "; Secure" : ""}`;
  return table;
}
