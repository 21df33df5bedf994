// Plays the start of two sample games. Set FLEETLOG_URL and FLEETLOG_TOKEN first.
import { createClient } from "@connectrpc/connect";
import { type Command, connect, Game, newId, patiently, refusalOf } from "./client.js";
import { GameService } from "./gen/fleetlog/v1/game_service_pb.js";

const url = process.env.FLEETLOG_URL ?? "http://localhost:8080";
const signIn = (token = "") => connect(url, token, process.argv.includes("--grpc-web"));
const organiser = createClient(GameService, signIn(process.env.FLEETLOG_TOKEN));

async function start(sample: string): Promise<Game> {
  const request = { commandId: newId(), source: { case: "sample", value: sample } } as const;
  const { game, tokens } = await patiently(() => organiser.createGame(request));
  const red = new Game(signIn(tokens?.seats.red), game!.id);
  await red.join();
  return red;
}

// Server dice. The client knows no rules: it picks from what the server offers.
const duel = await start("space/duel");
const { actions, seq } = await duel.api.listActions({ game: duel.id });
const moved = await duel.play(actions[0]!.command!, seq);
console.log(`played ${actions[0]!.name} as entry ${moved.seq}`);

await duel.play(actions[0]!.command!, seq).catch((error) => {
  const refusal = refusalOf(error);
  console.log(`refused: ${refusal?.code}, the latest entry is ${refusal?.seq}`);
});

// Table dice, and commands in both forms: as JSON, and typed.
const table = await start("squadrons/gyros-and-tanks");
const loss = { report_loss: { model: "gyro-1", cause: "abandoned" } };
await table.play({ body: { case: "json", value: JSON.stringify(loss) } });

const test: Command = {
  body: {
    case: "squadrons",
    value: { kind: { case: "breakTest", value: { squadron: "gyros" } } },
  },
};
const tested = await table.play(test, undefined, async ({ seat, count, sides }) => {
  console.log(`${seat} rolls ${count}d${sides}`);
  return Array(count).fill(5);
});
console.log(`receipt for entry ${tested.receipt?.seq}, by key ${tested.receipt?.keyId}`);

for (const follow of ["watch", "poll"] as const) {
  for await (const entry of table[follow](1)) {
    for (const event of entry.events) console.log(`${follow} ${entry.seq}: ${event.sentence}`);
    if (entry.seq === tested.seq) break;
  }
}
