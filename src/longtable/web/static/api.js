// Talking to the server, and remembering this browser's seats.

export class Trouble extends Error {
  constructor(message, status = 0, rule = null) {
    super(message);
    Object.assign(this, { status, rule });
  }
}

/** GET, or POST if there is a body: a Blob as it is, or else JSON. Throws Trouble, whose status is 0 if the server was not reached. */
export async function call(path, how = {}) {
  const { token, body, method = body ? "POST" : "GET", asText = false } = how;
  const key = serverKey.get();
  const isJson = body && !(body instanceof Blob);
  const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...(isJson && { "Content-Type": "application/json" }) };
  if (key && method === "POST") headers["Longtable-Key"] = key;
  let reply, data;
  try {
    // Under the pages' own policy of no referrer, older browsers would send an Origin of "null".
    reply = await fetch(`/api${path}`, { method, headers, referrerPolicy: "origin", body: isJson ? JSON.stringify(body) : body });
    data = reply.status === 204 ? null : await (asText && reply.ok ? reply.text() : reply.json());
  } catch {
    throw new Trouble("The server cannot be reached.");
  }
  if (data?.needs_key) {
    const typed = await (await import("./server-key.js")).askForKey(Boolean(key));
    if (!typed) throw new Trouble("That needs this server's key. Ask whoever runs it.", reply.status);
    serverKey.set(typed);
    return call(path, how);
  }
  if (!reply.ok) throw new Trouble(data.error, reply.status, data.rule);
  return data;
}

/** A scenario as `GET /api/games` lists it. */
export async function listing(game, scenario) {
  const { scenarios } = (await call("/games")).find((each) => each.id === game);
  return scenarios.find((each) => each.id === scenario);
}

/** A value kept in localStorage or sessionStorage. Where storage is forbidden, it lasts as long as the page. */
export function kept(area, name, fallback) {
  let value = fallback;
  return {
    get() {
      try {
        return JSON.parse(window[area].getItem(`longtable.${name}`)) ?? value;
      } catch {
        return value;
      }
    },
    set(fresh) {
      value = fresh;
      try {
        window[area].setItem(`longtable.${name}`, JSON.stringify(fresh));
      } catch {}
    },
  };
}

/** By table ID: the tokens that this browser holds, by seat (a watcher's is under "null"), and its last visit. */
export const myTables = kept("localStorage", "tables", {});
export const myName = kept("localStorage", "name", "");
const serverKey = kept("localStorage", "server-key", "");

export function remember(id, seat, token) {
  const tables = myTables.get();
  myTables.set({ ...tables, [id]: { tokens: { ...tables[id]?.tokens, [seat]: token }, at: Date.now() } });
}

/** A seat that has been freed. */
export function forgetToken(id, token) {
  const tables = myTables.get();
  const left = Object.entries(tables[id]?.tokens ?? {}).filter(([, held]) => held !== token);
  if (left.length) myTables.set({ ...tables, [id]: { ...tables[id], tokens: Object.fromEntries(left) } });
  else forget(id);
}

export function forget(id) {
  const { [id]: _, ...rest } = myTables.get();
  myTables.set(rest);
}

/** This browser's seats at a table, or else its place as a watcher. */
export function tokensFor(id) {
  const { null: watching, ...seats } = myTables.get()[id]?.tokens ?? {};
  return Object.keys(seats).length ? Object.values(seats) : watching ? [watching] : [];
}

/** Tokens travel after the #, which a browser sends to no server. */
export const goTo = (id, tokens) => location.assign(`/t/${id}#${tokens.join(",")}`);

/** Make a table and go to it. `announce` is first given its invitation and its ID. */
export async function openTable(plan, announce = () => {}) {
  const { id, invite, seats } = await call("/tables", { body: plan });
  await announce(invite, id);
  const tokens = seats.flatMap((seat) => seat.token ?? []);
  goTo(id, tokens.length ? tokens : [invite.split("/").pop()]);
}
