// Plays the moves in each of several matches, and prints the moves a second.
// Usage: node load.js PORT MATCHES MOVES_FILE
// It speaks the server's socket protocol directly, so that no client's reducer is in the timing.
const { readFileSync } = require("node:fs");
const { io } = require("socket.io-client");

const [port, matches, movesFile] = process.argv.slice(2);
const moves = JSON.parse(readFileSync(movesFile, "utf8"));
const next = (socket, event) => new Promise((resolve) => socket.once(event, (...args) => resolve(args)));

async function join(matchID) {
  const socket = io(`http://127.0.0.1:${port}/space`, { transports: ["websocket"], forceNew: true });
  socket.emit("sync", matchID, "0", undefined, 2);
  await next(socket, "sync");
  return { socket, matchID };
}

async function play({ socket, matchID }) {
  let answer;
  const answered = () => new Promise((resolve) => (answer = resolve));
  socket.on("update", (_match, state) => answer(state._stateID));
  socket.on("patch", (_match, _before, stateID) => answer(stateID));
  for (const [stateID, [seat, command]] of moves.entries()) {
    const playerID = seat === "red" ? "0" : "1";
    const [[type, fields]] = Object.entries(command);
    const action = { type: "MAKE_MOVE", payload: { type, args: [fields], playerID } };
    socket.emit("update", action, stateID, matchID, playerID);
    if ((await answered()) !== stateID + 1) throw new Error(`move ${stateID} was refused`);
  }
  socket.close();
}

(async () => {
  const seats = await Promise.all(Array.from({ length: matches }, (_, n) => join(`${process.pid}-${n}`)));
  const began = performance.now();
  await Promise.all(seats.map(play));
  console.log((1000 * matches * moves.length) / (performance.now() - began));
})();
