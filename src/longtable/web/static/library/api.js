// This browser's library key, and the requests that it allows.
import { call, kept } from "../api.js";
import { matching } from "../dom.js";

const KEY_BYTES = 24;
const keptKey = kept("localStorage", "library-key", null);

/** One key serves every game. It is made when it is first needed. */
export function myKey() {
  const hex = (byte) => byte.toString(16).padStart(2, "0");
  if (!keptKey.get()) keptKey.set(Array.from(crypto.getRandomValues(new Uint8Array(KEY_BYTES)), hex).join(""));
  return keptKey.get();
}

export const useKey = (key) => keptKey.set(key);

/** One game's part of the library that a key opens. Without `key`, that is this browser's at the time of asking. */
export class Library {
  constructor(game, key = null) {
    Object.assign(this, { game, key });
  }

  ask(path = "", { query, ...how } = {}) {
    const search = query ? `?${new URLSearchParams(query)}` : "";
    return call(`/library/${this.game}${path}${search}`, { token: this.key ?? myKey(), ...how });
  }

  /** A visit to the lab's page has a worker load the game, so that a test can begin at once. */
  warmLab() {
    fetch(`/lab/${this.game}`, { priority: "low" }).catch(() => {});
  }

  /** Hand an entry, saved or not, to the lab's page. */
  test(draft) {
    kept("localStorage", `lab-entry.${this.game}`).set(draft);
    open(`/lab/${this.game}?entry`);
  }

  /** A TOML file: one entry with all that it needs, or else every entry. */
  export(entry) {
    return this.ask("/export", { query: entry && { kind: entry.kind, name: entry.name }, asText: true });
  }
}

export const OWNERS = { you: "Yours", operator: "On this server", "built-in": "Built in" };

export const findEntries = (entries, words) => matching(entries, words, ({ name, summary }) => [name, summary ?? ""]);
