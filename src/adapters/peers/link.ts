import { connect, type TLSSocket } from "node:tls";
import type { ForwardedCommand, ForwardedOutcome, Peer } from "../../engine/index.ts";
import type { Address } from "./address.ts";
import {
  Channel,
  TLS,
  type Answer,
  type FromOwner,
  type Request,
  type ToOwner,
} from "./channel.ts";
import { BEATS_IN_TERM } from "./leases.ts";

interface LinkOptions {
  address: Address;
  key: Buffer;
  beat: number;
  /** Called when `isUsable` may have changed. */
  onChange: () => void;
  onError: (error: unknown) => void;
}

interface Waiting {
  resolve(outcome: Answer): void;
  reject(error: Error): void;
}

/** This process's connection to another, over which it passes commands. */
export class Link implements Peer {
  /** Resolves when it has ended, with the cause if it never connected. */
  readonly closed: Promise<Error | undefined>;
  readonly #socket: TLSSocket;
  readonly #channel: Channel<ToOwner, FromOwner>;
  readonly #onChange: () => void;
  readonly #waiting = new Map<number, Waiting>();
  #state: "connecting" | "usable" | "ending" = "connecting";
  #sent = 0;
  /** Counted rather than timed, so that a pause of this process is not blamed on the other. */
  #silentBeats = 0;

  constructor({ address, key, beat, onChange, onError }: LinkOptions) {
    const socket = connect({
      ...TLS,
      ...address,
      pskCallback: () => ({ psk: key, identity: "guildhall" }),
      // There is no certificate to check, since the key proves who answers.
      checkServerIdentity: () => undefined,
    });
    this.#socket = socket;
    this.#onChange = onChange;
    this.#channel = new Channel(socket, (message) => this.#hear(message), onError);
    socket.once("secureConnect", () => {
      if (this.#state === "connecting") this.#become("usable");
    });
    const pings = setInterval(() => {
      if (++this.#silentBeats > BEATS_IN_TERM) socket.destroy(new Error("it does not answer"));
      else this.#channel.send("ping");
    }, beat);

    let cause = new Error("it closed the connection");
    socket.on("error", (error: Error) => (cause = error));
    this.closed = new Promise((resolve) => {
      socket.on("close", () => {
        clearInterval(pings);
        resolve(this.#state === "connecting" ? cause : undefined);
        this.#become("ending");
        for (const waiting of this.#waiting.values()) waiting.reject(cause);
        this.#waiting.clear();
      });
    });
  }

  get isUsable(): boolean {
    return this.#state === "usable";
  }

  send(command: ForwardedCommand): Promise<ForwardedOutcome> {
    return this.#request({ command }) as Promise<ForwardedOutcome>;
  }

  /** Those of some players who have a socket open to the other process. */
  onlineAmong(realm: string, players: readonly string[]): Promise<string[]> {
    return this.#request({ realm, onlineAmong: players }) as Promise<string[]>;
  }

  /** It takes no more commands, and closes once those that were sent are answered. */
  end(): void {
    this.#become("ending");
    if (this.#waiting.size === 0) this.#socket.destroy();
  }

  #request(request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const number = ++this.#sent;
      this.#waiting.set(number, { resolve, reject });
      this.#channel.send({ number, ...request });
    });
  }

  #become(state: "usable" | "ending"): void {
    if (this.#state === state) return;
    this.#state = state;
    this.#onChange();
  }

  #hear(message: FromOwner): void {
    this.#silentBeats = 0;
    if (typeof message === "object") {
      this.#waiting.get(message.number)?.resolve(message.outcome);
      this.#waiting.delete(message.number);
    }
    if (message === "leaving" || this.#state === "ending") this.end();
  }
}
