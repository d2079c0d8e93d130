import type { IncomingHttpHeaders } from "node:http";
import type { FastifyInstance } from "fastify";
import type { RawData, WebSocket } from "ws";
import { z } from "zod";
import {
  METER,
  ONLINE_HERE,
  parseInput,
  Refusal,
  requireScope,
  SECOND,
} from "../../engine/index.ts";
import type { Engine, Notice } from "../../engine/index.ts";
import { parseBody } from "./body.ts";
import type { Origins } from "./cors.ts";
import type { Identity } from "./credentials.ts";
import { KeySockets } from "./key-sockets.ts";
import { networkOf } from "./limits.ts";
import type { Problem } from "./problems.ts";
import { Quota } from "./quota.ts";
import type { Guards } from "./routes.ts";
import { isSignedOut, type Revocations } from "./sign-in/revocation.ts";

export const MESSAGE_LIMIT = 4096;
const GREETING_MS = 10_000;
const HEARTBEAT_MS = 30_000;
/** A socket with this much unsent has stopped reading. It can reconnect and fetch a snapshot. */
const BACKLOG_LIMIT = 1024 * 1024;

const SOCKETS_PER_PLAYER = 16;
/** Of those that have not sent a token yet, or whose token is a guest's. */
const STRANGERS_PER_ADDRESS = 1000;
const SOCKETS_PER_PROCESS = 20_000;

const Greeting = z.strictObject({ token: z.string() });

interface Member extends Identity {
  socket: WebSocket;
}

const hasExpired = ({ token }: Identity, now: number): boolean =>
  (token?.exp ?? Infinity) * SECOND <= now;

/** The notice may be older than the token, so only a token of an earlier epoch is ended. */
const isEndedBy = ({ token }: Identity, notice: Revocations): boolean =>
  token !== undefined && (token.epoch < notice.epoch || isSignedOut(token, notice));

/** The sockets of one realm in this process. */
class Room {
  /** By player id. Keys, which hear only what is said to the whole realm, are under null. */
  readonly #members = new Map<string | null, Set<Member>>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  get isEmpty(): boolean {
    return this.#members.size === 0;
  }

  has(player: string): boolean {
    return this.#members.has(player);
  }

  /** Returns the way to leave. */
  join(member: Member): () => void {
    const who = member.caller.kind === "player" ? member.caller.id : null;
    const own = this.#members.get(who) ?? new Set();
    this.#members.set(who, own.add(member));
    return () => {
      own.delete(member);
      if (own.size === 0) this.#members.delete(who);
    };
  }

  readonly deliver = ({ recipient, type, data }: Notice): void => {
    const groups = recipient === null ? this.#members.values() : [this.#members.get(recipient)];
    const now = this.#now();
    let message: string | undefined;
    for (const group of groups) {
      for (const member of group ?? []) {
        const { socket } = member;
        if (hasExpired(member, now)) socket.close(4401, "unauthorized");
        else if (type === "signed_out") {
          if (isEndedBy(member, data as Revocations)) socket.close(4401, "unauthorized");
        } else if (socket.bufferedAmount > BACKLOG_LIMIT) socket.terminate();
        else socket.send((message ??= JSON.stringify({ type, data })));
      }
    }
  };
}

/** Drops a socket whose other end has gone without a word. */
function keepAlive(socket: WebSocket): void {
  let answered = true;
  const heartbeat = setInterval(() => {
    if (!answered) socket.terminate();
    answered = false;
    socket.ping();
  }, HEARTBEAT_MS);
  socket.on("pong", () => (answered = true)).on("close", () => clearInterval(heartbeat));
}

/** A notice closes a socket whose token has expired. This closes one that hears none. */
function watchToken(socket: WebSocket, identity: Identity, now: () => number): void {
  socket.on("pong", () => {
    if (hasExpired(identity, now())) socket.close(4401, "unauthorized");
  });
}

/** Counts a socket against a quota until it closes, or until the returned function is called. */
function hold(socket: WebSocket, quota: Quota, who: string | undefined): () => void {
  const release = (): void => {
    if (socket.listeners("close").includes(release)) quota.release(who);
    socket.off("close", release);
  };
  if (socket.readyState === socket.CLOSED) return release;
  quota.take(who);
  socket.on("close", release);
  return release;
}

export function registerRealtime(
  app: FastifyInstance,
  engine: Engine,
  guards: Guards,
  origins: Origins,
  explain: (error: unknown) => Problem,
): void {
  const rooms = new Map<string, { room: Room; listening: Promise<() => void> }>();
  engine.provide(ONLINE_HERE, (realm, players) =>
    players.filter((player) => rooms.get(realm)?.room.has(player)),
  );
  const perPlayer = new Quota({ each: SOCKETS_PER_PLAYER });
  const perAddress = new Quota({ each: STRANGERS_PER_ADDRESS, all: SOCKETS_PER_PROCESS });
  const keySockets = new KeySockets(engine.store.install, guards.authenticate);
  const watch = setInterval(() => {
    keySockets.closeRevoked().catch(engine.onError);
  }, HEARTBEAT_MS).unref();
  app.addHook("onClose", () => clearInterval(watch));

  async function admit(
    socket: WebSocket,
    greeting: RawData,
    headers: IncomingHttpHeaders,
    releaseAddress: () => void,
  ): Promise<void> {
    if (!origins.mayOpenSocket(headers)) {
      throw new Refusal("origin_not_allowed", { origin: String(headers.origin).slice(0, 100) });
    }
    const { token } = parseInput(Greeting, parseBody(greeting as Buffer));
    const { revocations } = keySockets;
    const identity = await guards.authenticate(token);
    const { realm, caller } = identity;
    if (caller.kind === "player") await guards.perPlayer(`${realm} ${caller.id}`);
    requireScope(caller, "read");
    if (caller.kind === "player") hold(socket, perPlayer, `${realm} ${caller.id}`);
    // Only a guest's token lasts for ever. Others stay in the process's count, under no address.
    if (identity.token?.exp !== undefined || caller.kind === "key") {
      releaseAddress();
      hold(socket, perAddress, undefined);
    }
    if (caller.kind === "key") keySockets.add(socket, token, revocations);
    else watchToken(socket, identity, engine.now);

    for (;;) {
      let open = rooms.get(realm);
      if (!open) {
        const room = new Room(engine.now);
        rooms.set(realm, (open = { room, listening: engine.listen(realm, room.deliver) }));
      }
      const { room, listening } = open;
      const stop = await listening.catch((error: unknown) => {
        rooms.delete(realm);
        throw error;
      });
      // The last member may have left, and closed the room, during the wait.
      if (rooms.get(realm) !== open) continue;

      const leave = room.join({ ...identity, socket });
      engine.port(METER)?.socket(realm, 1);
      const onClose = (): void => {
        engine.port(METER)?.socket(realm, -1);
        leave();
        if (!room.isEmpty) return;
        rooms.delete(realm);
        stop();
      };
      if (socket.readyState === socket.CLOSED) return onClose();
      return socket.on("close", onClose).send(JSON.stringify({ type: "ready" }));
    }
  }

  app.route({
    method: "GET",
    url: "/v1/realtime",
    handler: () => {
      throw new Refusal("invalid_request", { cause: "this route needs a WebSocket" });
    },
    wsHandler: (socket, { headers, ip }) => {
      keepAlive(socket);
      const refuse = (error: unknown): void => {
        const problem = explain(error);
        socket.send(JSON.stringify({ type: "error", data: problem }));
        socket.close(4000 + problem.status, problem.code);
      };
      try {
        const releaseAddress = hold(socket, perAddress, networkOf(ip));
        const silence = setTimeout(() => socket.close(4408, "no token"), GREETING_MS);
        socket.on("close", () => clearTimeout(silence));
        socket.once("message", (greeting) => {
          clearTimeout(silence);
          admit(socket, greeting, headers, releaseAddress).catch(refuse);
        });
      } catch (error) {
        refuse(error);
      }
    },
  });
}
