// The workload's rules on boardgame.io. Usage: node server.js SCENARIO_FILE whole|deltas [STORE_FOLDER]
const { readFileSync } = require("node:fs");
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");
// Reading through immer's drafts is slow, so the checks read the plain state beneath.
const { original } = require("immer");

const [scenarioFile, updates, folder] = process.argv.slice(2);
const scenario = JSON.parse(readFileSync(scenarioFile, "utf8"));
const DIRECTIONS = [[1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1], [0, 1]];
const TURNS = { forward: 0, left: 1, right: 5 };

const hull = ([q, r], facing, segments) =>
  Array.from({ length: segments }, (_, n) => [q - n * DIRECTIONS[facing][0], r - n * DIRECTIONS[facing][1]]);
const distance = ([aq, ar], [bq, br]) =>
  Math.max(Math.abs(aq - bq), Math.abs(ar - br), Math.abs(aq - bq + ar - br));

function move({ G, playerID }, { unit, steps }) {
  const { ships, done } = original(G);
  const ship = ships[unit];
  if (ship.seat !== scenario.seats[playerID] || done[unit] || steps.length > ship.speed) return INVALID_MOVE;
  const others = Object.values(ships).filter((other) => other !== ship).flatMap((other) => other.hexes);
  let { at, facing } = ship;
  let hexes;
  for (const step of steps) {
    facing = (facing + TURNS[step]) % 6;
    if (step === "forward") at = [at[0] + DIRECTIONS[facing][0], at[1] + DIRECTIONS[facing][1]];
    hexes = hull(at, facing, ship.segments);
    const blocked = (hex) =>
      distance(hex, [0, 0]) > scenario.options.radius || others.some((other) => distance(hex, other) === 0);
    if (hexes.some(blocked)) return INVALID_MOVE;
  }
  Object.assign(G.ships[unit], { at, facing, hexes });
  G.done[unit] = true;
}

function fire({ G, playerID, random }, { unit, weapon, target }) {
  const { ships, done } = original(G);
  const [ship, enemy, key] = [ships[unit], ships[target], `${unit}/${weapon}`];
  const gun = ship.weapons.find(({ id }) => id === weapon);
  const away = Math.min(...ship.hexes.flatMap((a) => enemy.hexes.map((b) => distance(a, b))));
  if (ship.seat !== scenario.seats[playerID] || enemy.seat === ship.seat || done[key] || away > gun.range) {
    return INVALID_MOVE;
  }
  if (random.D6() >= 4) G.ships[target].armour -= gun.damage - 1;
  else G.ships[target].shield -= gun.damage;
  G.done[key] = true;
}

const game = {
  name: "space",
  disableUndo: true,
  deltaState: updates === "deltas",
  setup: () => ({
    done: {},
    ships: Object.fromEntries(
      scenario.units.map((unit) => [unit.id, { ...unit, facing: 0, hexes: hull(unit.at, 0, unit.segments) }]),
    ),
  }),
  moves: {
    move,
    fire,
    end_turn({ G, events }) {
      G.done = {};
      events.endTurn();
    },
  },
};

const db = folder ? new FlatFile({ dir: folder, logging: false }) : undefined;
Server({ games: [game], db, origins: [] })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(appServer.address().port));
