// One seat's live connection to a table. It mends itself after a dropped connection or a server restart.
import { call, forgetToken, remember } from "../api.js";

const RETRY_MS = [250, 500, 1000, 2000, 3000];
const CHECK_MS = 20_000;
const MOST_SENDS = 40;
const RECENT_LINES = 80;
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

function spliced(before, pieces) {
  const lines = before.split("\n");
  return pieces.flatMap((piece) => (Array.isArray(piece) ? lines.slice(...piece) : piece)).join("\n");
}

export class Seat {
  table = null;
  panels = {};
  /** Why the table on show may be out of date, if it may. */
  trouble = null;
  /** Why the server will not have this token, if it will not. */
  refusal = null;
  /** Whether its token has been replaced by a new link. */
  isRenewed = false;
  /** Its seat has been lent or taken back. It now reads another table, which takes a new Seat. */
  isRetired = false;
  #socket;
  #failures = 0;
  #wantsSheets = false;

  constructor(id, token, onchange) {
    Object.assign(this, { id, token, onchange });
    this.#connect();
    setInterval(() => this.#check(), CHECK_MS);
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  get isAsked() {
    return this.table.prompts.some((prompt) => prompt.required);
  }

  get(path) {
    return call(`/tables/${this.id}${path}`, { token: this.token });
  }

  post(path, body = {}) {
    return call(`/tables/${this.id}${path}`, { token: this.token, body });
  }

  /** A move is sent again until the server answers. Its key makes sure that it happens once. */
  async move(prompt, answer) {
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    for (let sent = 1; ; sent++) {
      try {
        const { version } = await this.post("/moves", { prompt, answer, key });
        setTimeout(() => this.table.version < version && this.#connect(), 2000);
        return;
      } catch (trouble) {
        if (trouble.status || sent === MOST_SENDS) throw trouble;
        await pause(RETRY_MS[sent] ?? RETRY_MS.at(-1));
      }
    }
  }

  /** The sheets cost as much to draw as the board, so they are kept up to date only while they are on show. */
  wantSheets(wanted) {
    if (wanted === this.#wantsSheets) return;
    this.#wantsSheets = wanted;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify({ type: "sheets", wanted }));
  }

  /** Carry on under the token of a new link. The old socket is let go first, as the server will turn it away. */
  async renew(fetchLink) {
    const old = this.#socket;
    this.#socket = null;
    try {
      const made = await fetchLink();
      Object.assign(this, { token: made.token, isRenewed: true });
      this.#keepToken(this.table);
      return made;
    } finally {
      old.close();
      this.#connect();
    }
  }

  #connect() {
    if (this.isRetired) return;
    const old = this.#socket;
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${this.id}/live`);
    this.#socket = socket;
    old?.close();
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token, panels: true, lean: true, sheets: this.#wantsSheets }));
    socket.onmessage = ({ data }) => socket === this.#socket && this.#hear(JSON.parse(data));
    socket.onclose = () => {
      if (socket !== this.#socket || this.refusal) return;
      this.trouble ??= "The connection is lost. Trying again…";
      this.onchange();
      setTimeout(() => socket === this.#socket && this.#connect(), RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
    };
  }

  #hear({ type, panels, ...message }) {
    if (type === "table") {
      if (!this.table) this.#keepToken(message);
      else if (message.seat !== this.table.seat) return this.#retire();
      const lines = new Map([...(this.table?.log ?? []), ...message.log].map((line) => [line.n, line]));
      const prompts = message.prompts.map((each) => (each.fields ? each : this.table.prompts.find(({ id }) => id === each.id)));
      Object.assign(this, { table: { ...message, prompts, log: [...lines.values()].slice(-RECENT_LINES) }, trouble: null });
      for (const [name, html] of Object.entries(panels)) this.panels[name] = Array.isArray(html) ? spliced(this.panels[name], html) : html;
      this.#failures = 0;
    } else if (message.status === 401 || message.status === 404) {
      this.refusal = this.table && message.status === 401 ? "You no longer have a seat at this table, or it has a new link." : message.error;
      if (message.status === 401) forgetToken(this.id, this.token);
    } else if (message.status === 409) {
      return this.#retire();
    } else {
      this.trouble = message.error;
    }
    this.onchange();
  }

  #retire() {
    this.#socket.close();
    [this.#socket, this.isRetired] = [null, true];
    this.onchange();
  }

  /** The cookie is sent only for the table's pictures. */
  #keepToken({ seat, lent }) {
    remember(this.id, lent ?? seat, this.token);
    document.cookie = `seat-${seat}=${this.token}; path=/t/${this.id}/pictures; SameSite=Strict${location.protocol === "https:" ? "; Secure" : ""}`;
  }

  /** A socket can die without a word, as when a phone sleeps. */
  async #check() {
    if (this.refusal || this.isRetired || this.table?.over || document.hidden) return;
    const now = await this.get("").catch(() => null);
    if (now && (this.trouble || now.version > this.table?.version)) this.#connect();
  }
}
