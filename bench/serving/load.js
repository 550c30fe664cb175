// Loads some servers on loopback and prints their figures as JSON. It reads its orders, as JSON, from standard input.
// A move's latency runs from when it was due to be sent until every other seat that can see it has parsed it.
const { readFileSync } = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");
const WebSocket = require("ws");

const orders = JSON.parse(readFileSync(0, "utf8"));
setTimeout(() => fail("The load took over five minutes."), 300_000);

function fail(why) {
  console.error(why);
  process.exit(1);
}

/** The version that each seat has been shown. */
class Seen {
  versions = [];
  #waiting = null;

  note(seat, version) {
    this.versions[seat] = version;
    if (this.#waiting?.holds()) this.#waiting.resume();
  }

  until(holds) {
    return holds() ? null : new Promise((resume) => (this.#waiting = { holds, resume }));
  }
}

/** Each of these gives a function that makes the table's next move, and returns when the others had seen it. */
async function rivalTable(address, number) {
  const [id, seen] = [`table-${number}`, new Seen()];
  const sockets = [0, 1].map((seat) => {
    const socket = io(`http://${address}/tally`, { transports: ["websocket"], forceNew: true, autoConnect: false });
    socket.on("sync", (_, { state }) => seen.note(seat, state._stateID)).on("update", (_, state) => seen.note(seat, state._stateID));
    return socket;
  });
  for (const [seat, socket] of sockets.entries()) {
    socket.connect().emit("sync", id, String(seat), undefined, 2);
    await seen.until(() => seen.versions[seat] === 0);
  }
  let made = 0;
  return async () => {
    const seat = made % 2;
    sockets[seat].emit("update", { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID: String(seat) } }, made++, id, String(seat));
    await seen.until(() => seen.versions[1 - seat] === made);
    return performance.now();
  };
}

async function ourTable(address, hello, { id, tokens, script }) {
  const seen = new Seen();
  const sockets = tokens.map((token, seat) => {
    const socket = new WebSocket(`ws://${address}/api/tables/${id}/live`, { perMessageDeflate: false });
    socket.on("open", () => socket.send(JSON.stringify({ token, ...hello })));
    return socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message.type === "error") fail(message.error);
      if (message.type === "table") seen.note(seat, message.version);
    });
  });
  await seen.until(() => sockets.every((_, seat) => seat in seen.versions));
  let made = 0;
  return async () => {
    const { seat, prompt, answer, versions } = script[made++] ?? fail("The script has run out.");
    sockets[seat].send(JSON.stringify({ type: "move", prompt, answer, key: String(made) }));
    const has = (each) => seen.versions[each] >= versions[each];
    const isSecret = versions.every((_, each) => each === seat || has(each));
    await seen.until(() => versions.every((_, each) => has(each) || (each === seat && !isSecret)));
    return performance.now();
  };
}

/** Every table moves once in `every` seconds, evenly staggered. */
async function steadily(tables, { every, rounds }) {
  const [start, latencies] = [performance.now(), []];
  const play = async (move, place) => {
    for (let round = 0; round < rounds; round++) {
      const due = start + (round + place / tables.length) * every * 1000;
      const late = Math.max(0, performance.now() - due);
      await sleep(Math.max(0, due - performance.now()));
      const sent = performance.now();
      latencies.push(late + (await move()) - sent);
    }
  };
  await Promise.all(tables.map(play));
  latencies.sort((one, other) => one - other);
  return [0.5, 0.99].map((share) => latencies[Math.floor(share * (latencies.length - 1))]);
}

/** How many seconds it takes for each table to make so many moves, each as soon as its last has been seen. */
async function flatOut(tables, moves) {
  const start = performance.now();
  await Promise.all(tables.map(async (move) => {
    for (let made = 0; made < moves; made++) await move();
  }));
  return (performance.now() - start) / 1000;
}

/** A server's CPU time so far, which Linux counts in hundredths of a second. */
function secondsSpent(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11);
  return (Number(user) + Number(system)) / 100;
}

const median = (figures) => figures.sort((one, other) => one - other)[Math.floor(figures.length / 2)];

async function seatAndPace({ port, pid, hello, prepared }) {
  const [address, tables] = [`127.0.0.1:${port}`, []];
  while (tables.length < orders.tables) tables.push(await (prepared ? ourTable(address, hello, prepared[tables.length]) : rivalTable(address, tables.length)));
  await flatOut(tables, orders.warm_up);
  const runs = [];
  while (runs.length < orders.runs) runs.push(await steadily(tables, orders));
  const [p50, p99] = [0, 1].map((figure) => median(runs.map((run) => run[figure])));
  const rss = Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]) / 1024;
  return { pid, tables, p50, p99, rss, seconds: 0, spent: 0 };
}

/** The servers go flat out in turns, so that a change in the machine's speed falls on them all. */
async function main() {
  const servers = [];
  for (const server of orders.servers) servers.push(await seatAndPace(server));
  for (let turn = 0; turn < orders.turns; turn++) {
    for (const server of turn % 2 ? servers.toReversed() : servers) {
      const before = secondsSpent(server.pid);
      server.seconds += await flatOut(server.tables, orders.flat_out);
      await sleep(250);
      server.spent += secondsSpent(server.pid) - before;
    }
  }
  const moves = orders.tables * orders.turns * orders.flat_out;
  console.log(JSON.stringify(servers.map(({ p50, p99, rss, seconds, spent }) => ({ p50, p99, rss, most: moves / seconds, cpu: (1000 * spent) / moves }))));
  process.exit(0);
}
main();
