// The game of tally.py on boardgame.io's own server, in memory: node rival.js PORT
const { Server } = require("boardgame.io/server");

const piece = (n) => ({ id: n, name: `piece-${n}`, owner: n % 2, hp: 10, pos: [n, n], zone: "board" });
const tally = {
  name: "tally",
  turn: { minMoves: 1, maxMoves: 1 },
  setup: () => ({ score: [0, 0], pieces: [...Array(70).keys()].map(piece) }),
  moves: {
    roll({ G, playerID, random }) {
      G.score[Number(playerID)] += random.D6();
    },
  },
};

const server = Server({ games: [tally], origins: [] });
server.app.listen(Number(process.argv[2]), "127.0.0.1", () => console.log("ready"));
