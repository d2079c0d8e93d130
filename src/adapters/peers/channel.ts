// What travels between two processes, and how.
import { createHmac } from "node:crypto";
import type { TLSSocket } from "node:tls";
import { deserialize, serialize } from "node:v8";
import type { ForwardedCommand, ForwardedOutcome } from "../../engine/index.ts";

export type Request =
  { command: ForwardedCommand } | { realm: string; onlineAmong: readonly string[] };
export type Answer = ForwardedOutcome | string[];

export type ToOwner = "ping" | ({ number: number } & Request);
/** After `leaving`, it answers what it has been sent, and is sent no more. */
export type FromOwner = "pong" | "leaving" | { number: number; outcome: Answer };

/** With a pre-shared key and no other cipher, each side proves that it knows the key. */
export const TLS = { ciphers: "ECDHE-PSK-CHACHA20-POLY1305", maxVersion: "TLSv1.2" } as const;

/** Each process has its own key, so that one which has taken over another's port is not mistaken for it. */
export const keyOf = (secret: Uint8Array, process: string): Buffer =>
  createHmac("sha256", secret).update(process).digest();

const HEADER_BYTES = 4;

/** Messages over a socket. Those sent in one turn of the event loop share a frame. */
export class Channel<Out, In> {
  readonly #socket: TLSSocket;
  readonly #onError: (error: unknown) => void;
  #queue: Out[] = [];

  constructor(socket: TLSSocket, hear: (message: In) => void, onError: (error: unknown) => void) {
    this.#socket = socket.setNoDelay();
    this.#onError = onError;
    let length: number | undefined;
    const read = (bytes: number): Buffer | undefined => {
      const chunk = socket.read(bytes) as Buffer | null;
      // At its end, a stream gives whatever is left.
      return chunk?.length === bytes ? chunk : undefined;
    };
    socket.on("readable", () =>
      this.#guard(() => {
        while ((length ??= read(HEADER_BYTES)?.readUInt32BE()) !== undefined) {
          const frame = read(length);
          if (!frame) return;
          length = undefined;
          for (const message of deserialize(frame) as In[]) hear(message);
        }
      }),
    );
  }

  send(message: Out): void {
    if (this.#queue.push(message) === 1) setImmediate(() => this.#guard(() => this.#flush()));
  }

  #flush(): void {
    const messages = this.#queue;
    this.#queue = [];
    if (!this.#socket.writable) return;
    const frame = serialize(messages);
    const header = Buffer.alloc(HEADER_BYTES);
    header.writeUInt32BE(frame.length);
    this.#socket.write(Buffer.concat([header, frame]));
  }

  /** A fault ends the connection, so that nobody waits for a message that was dropped. */
  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#onError(error);
      this.#socket.destroy();
    }
  }
}
