import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createServer, type TLSSocket } from "node:tls";
import { ONLINE_HERE, SECOND, type Engine } from "../../engine/index.ts";
import { reachableAt, type Address } from "./address.ts";
import { Channel, TLS, type FromOwner, type ToOwner } from "./channel.ts";

const PATIENCE = 5 * SECOND;
const CONNECTION_LIMIT = 1000;

export interface PeerListener {
  /** Where other processes reach it. */
  address: Address;
  /** Tells them to send no more, and answers what they have sent. */
  close(): Promise<void>;
}

/** Runs the commands that other processes pass to this one, and tells them who is online here. */
export async function listenForPeers(
  engine: Engine,
  { host, port }: Address,
  key: Buffer,
): Promise<PeerListener> {
  const { forwarding, onError } = engine;
  const peers = new Map<TLSSocket, Channel<FromOwner, ToOwner>>();
  const server = createServer({ ...TLS, pskCallback: () => key, handshakeTimeout: PATIENCE });
  server.maxConnections = CONNECTION_LIMIT;
  server.on("tlsClientError", (_error, socket) => socket.destroy());
  server.on("secureConnection", (socket) => {
    if (!server.listening) return void socket.destroy();
    const hear = (message: ToOwner): void => {
      if (message === "ping") return channel.send("pong");
      if ("onlineAmong" in message) {
        const outcome = engine.port(ONLINE_HERE)?.(message.realm, message.onlineAmong) ?? [];
        return channel.send({ number: message.number, outcome });
      }
      const { number, command } = message;
      void forwarding.receive(command).then((outcome) => channel.send({ number, outcome }));
    };
    const channel = new Channel<FromOwner, ToOwner>(socket, hear, onError);
    peers.set(socket, channel);
    // A peer that dies resets its connection, which is no fault of this process.
    socket.on("error", () => undefined).on("close", () => peers.delete(socket));
    socket.setKeepAlive(true, PATIENCE);
  });
  await once(server.listen({ host, port }), "listening");
  server.on("error", onError);

  return {
    address: reachableAt(server.address() as AddressInfo),
    async close() {
      server.close();
      const deadline = setTimeout(() => {
        for (const socket of peers.keys()) socket.destroy();
      }, PATIENCE);
      const ends = [...peers].map(([socket, channel]) => {
        channel.send("leaving");
        return new Promise((ended) => socket.once("close", ended));
      });
      await Promise.all(ends);
      clearTimeout(deadline);
    },
  };
}
