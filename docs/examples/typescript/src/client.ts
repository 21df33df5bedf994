// A small Fleetlog client. It uses nothing of Node's, so it runs in a browser as it is.
import type { MessageInitShape } from "@bufbuild/protobuf";
import { type Client, Code, ConnectError, createClient, type Transport } from "@connectrpc/connect";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";
import {
  type CommandSchema,
  type DiceNeeded,
  type Entry,
  type Refusal,
  RefusalSchema,
} from "./gen/fleetlog/v1/game_pb.js";
import { GameService } from "./gen/fleetlog/v1/game_service_pb.js";

export type Command = MessageInitShape<typeof CommandSchema>;
export type Roller = (needed: DiceNeeded) => Promise<number[]>;

const DETAIL = { sentences: true, situation: true };
const ATTEMPTS = 8;
const SILENCE_MS = 40_000;

/** A connection that sends `token` with every call. */
export function connect(baseUrl: string, token: string, grpcWeb = false): Transport {
  return (grpcWeb ? createGrpcWebTransport : createConnectTransport)({
    baseUrl,
    interceptors: [
      (next) => (request) => {
        request.header.set("authorization", `Bearer ${token}`);
        return next(request);
      },
    ],
  });
}

/** Browsers have no crypto.randomUUID over plain HTTP, but they do have this. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The server's refusal, or undefined if the error came from the network. */
export function refusalOf(error: unknown): Refusal | undefined {
  return ConnectError.from(error).findDetails(RefusalSchema)[0];
}

/** Makes a call until it is answered. That is safe because the call keeps its command id. */
export async function patiently<T>(call: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (attempt === ATTEMPTS || !mayPass(error)) throw error;
      await pause(100 * 2 ** attempt);
    }
  }
}

/** One game, as one token sees it. */
export class Game {
  readonly api: Client<typeof GameService>;

  constructor(
    transport: Transport,
    readonly id: string,
  ) {
    this.api = createClient(GameService, transport);
  }

  /** Salts the server's dice, if this token's seat still can. */
  async join(): Promise<void> {
    const { you, situation } = await patiently(() => this.api.getGame({ game: this.id }));
    if (you?.seat === undefined || !situation?.maySalt.includes(you.seat)) return;
    const salt = JSON.stringify({ salt: { value: newId() } });
    await this.play({ body: { case: "json", value: salt } }).catch((error) => {
      // The first roll may have come in between.
      if (refusalOf(error)?.code !== "illegal") throw error;
    });
  }

  /** Plays a command once, whatever the network does. `roll` is asked for table dice. */
  async play(command: Command, expectedSeq?: number, roll?: Roller): Promise<Entry> {
    const dice: number[] = [];
    const request = { game: this.id, commandId: newId(), command, dice, detail: DETAIL };
    for (;;) {
      try {
        return (await patiently(() => this.api.submit({ ...request, expectedSeq }))).entry!;
      } catch (error) {
        const refusal = refusalOf(error);
        if (!refusal?.diceNeeded || !roll) throw error;
        // These dice are for the game as it is now, so they must not land on a later one.
        expectedSeq = refusal.seq;
        dice.push(...(await roll(refusal.diceNeeded)));
      }
    }
  }

  /** Every entry from `fromSeq` on. A broken stream is taken up where it stopped. */
  async *watch(fromSeq = 0): AsyncGenerator<Entry> {
    for (;;) {
      const stream = new AbortController();
      // Heartbeats come every 15 seconds, so a long silence is a dead connection.
      const fuse = () => setTimeout(() => stream.abort(), SILENCE_MS);
      let silence = fuse();
      try {
        const request = { game: this.id, fromSeq, detail: DETAIL };
        for await (const { update } of this.api.watch(request, { signal: stream.signal })) {
          clearTimeout(silence);
          silence = fuse();
          if (update.case !== "entry") continue;
          fromSeq = update.value.seq + 1;
          yield update.value;
        }
      } catch (error) {
        if (!mayPass(error)) throw error;
      } finally {
        clearTimeout(silence);
        stream.abort();
      }
      await pause(1000);
    }
  }

  /** `watch`, for networks that hold streams back. */
  async *poll(fromSeq = 0): AsyncGenerator<Entry> {
    for (;;) {
      const request = { game: this.id, fromSeq, detail: DETAIL, waitSeconds: 25 };
      const { entries } = await patiently(() => this.api.listEntries(request));
      fromSeq += entries.length;
      yield* entries;
    }
  }
}

function mayPass(error: unknown): boolean {
  return refusalOf(error)?.retry ?? ConnectError.from(error).code !== Code.Unimplemented;
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
