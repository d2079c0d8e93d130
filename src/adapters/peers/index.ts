// Shares the realms out among the processes of an install. Each is reached only by those that know
// the install's secret, and one that cannot be reached is treated as gone.
import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import {
  installSecret,
  ONLINE_ELSEWHERE,
  repeat,
  SECOND,
  type Engine,
} from "../../engine/index.ts";
import { isLoopback, parseAddress, type Address } from "./address.ts";
import { keyOf } from "./channel.ts";
import { ProcessLeases, type Process, type Sighting } from "./leases.ts";
import { Link } from "./link.ts";
import { listenForPeers, type PeerListener } from "./listener.ts";
import { ownerAmong } from "./owners.ts";

const SECRET = "secret:peers";
/** One failure may only mean that the other process has just died. */
const FAILURES_BEFORE_WARNING = 3;

export interface PeerOptions {
  /** The address that the server itself listens on. */
  host: string;
  version: string;
  /** Where the others reach this process, as `host:port`. It then listens on that port. */
  peerAddress?: string;
  /** Milliseconds between two renewals of the lease. */
  beat?: number;
}

export class Peers {
  readonly #engine: Engine;
  readonly #host: string;
  readonly #given: Address | undefined;
  readonly #beat: number;
  readonly #self: Process;
  readonly #leases: ProcessLeases;
  readonly #links = new Map<string, { peer: Process; link: Link }>();
  readonly #failures = new Map<string, number>();
  readonly #stopping = new AbortController();
  #listener: PeerListener | undefined;
  #beating: Promise<void> | undefined;

  constructor(engine: Engine, { host, version, peerAddress, beat = SECOND }: PeerOptions) {
    this.#engine = engine;
    this.#host = host;
    this.#given = peerAddress === undefined ? undefined : parseAddress(peerAddress);
    if (peerAddress !== undefined && !this.#given) {
      throw new RangeError("peerAddress is a host and a port, such as 10.0.0.5:4500");
    }
    this.#beat = beat;
    // V8 reads what an older one has serialized, but not the other way round.
    const build = [version, parseInt(process.versions.node), engine.forwarding.signature].join(" ");
    this.#self = { id: randomUUID(), build, machine: hostname(), startedAt: Date.now() };
    this.#leases = new ProcessLeases(engine.store.install, this.#self.id);
    engine.provide(ONLINE_ELSEWHERE, (realm, players) => this.#onlineAmong(realm, players));
  }

  start(): this {
    const rhythm = { rest: this.#beat, signal: this.#stopping.signal };
    this.#beating ??= repeat({ ...rhythm, onError: this.#engine.onError }, () => this.beat());
    return this;
  }

  /** Renews this process's lease, and connects to the others that hold one. */
  async beat(): Promise<void> {
    const all = await this.#leases.beat(this.#self);
    const others = all.filter(({ build }) => build === this.#self.build);
    const isGone = (id: string): boolean => !others.some((other) => other.id === id);
    for (const [id, { link }] of this.#links) if (isGone(id)) link.end();
    for (const id of this.#failures.keys()) if (isGone(id)) this.#failures.delete(id);
    // A process that is alone opens no second port.
    if (others.length === 0) return;

    const unlinked = others.filter(({ id, hasRenewed }) => hasRenewed && !this.#links.has(id));
    if (this.#listener && unlinked.length === 0) return;
    const secret = await installSecret(this.#engine.store.install, SECRET);
    if (!this.#listener) {
      const place = { host: this.#host, port: this.#given?.port ?? 0 };
      this.#listener = await listenForPeers(this.#engine, place, keyOf(secret, this.#self.id));
      this.#self.address = this.#given ?? this.#listener.address;
    }
    for (const peer of unlinked) this.#connect(peer, secret);
  }

  /** Hands its realms over, and answers the commands that are under way in either direction. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#beating;
    await this.#listener?.close();
    const links = [...this.#links.values()].map(({ link }) => link);
    for (const link of links) link.end();
    await Promise.all(links.map(({ closed }) => closed));
    await this.#leases.release().catch(this.#engine.onError);
  }

  /** The players of a process that dies or hangs count as offline. */
  async #onlineAmong(realm: string, players: readonly string[]): Promise<string[]> {
    const links = [...this.#links.values()].filter(({ link }) => link.isUsable);
    const answers = links.map(({ link }) => link.onlineAmong(realm, players).catch(() => []));
    return (await Promise.all(answers)).flat();
  }

  #connect(peer: Sighting, secret: Uint8Array): void {
    const { id, address, machine } = peer;
    if (!address) return;
    if (isLoopback(address) && machine !== this.#self.machine) {
      return this.#noteFailure(peer, "it listens only on its own machine");
    }
    const link = new Link({
      address,
      key: keyOf(secret, id),
      beat: this.#beat,
      onChange: () => this.#share(),
      onError: this.#engine.onError,
    });
    this.#links.set(id, { peer, link });
    void link.closed.then((failure) => {
      this.#links.delete(id);
      if (failure) this.#noteFailure(peer, failure.message);
      else this.#failures.delete(id);
    });
  }

  #noteFailure({ id, machine, address }: Process, cause: string): void {
    const failures = (this.#failures.get(id) ?? 0) + 1;
    this.#failures.set(id, failures);
    if (failures !== FAILURES_BEFORE_WARNING) return;
    const which = `The process on ${machine} cannot be reached at ${address?.host}:${address?.port}`;
    const advice = "Both write to the same realms, which is safe but slower";
    this.#engine.onError(
      new Error(`${which}: ${cause}. ${advice}. Check its HOST and GUILDHALL_PEER_ADDRESS.`),
    );
  }

  /** Divides the realms between this process and those that it can reach. */
  #share(): void {
    const usable = [...this.#links.values()].filter(({ link }) => link.isUsable);
    const others = usable.map(({ peer, link }) => ({ ...peer, link }));
    const all = [{ ...this.#self, link: undefined }, ...others] as const;
    const owners = new Map<string, { link: Link | undefined }>();
    const ownerOf = (realm: string): Link | undefined => {
      const owner = owners.get(realm) ?? ownerAmong<(typeof all)[number]>(all, realm);
      owners.set(realm, owner);
      return owner.link;
    };
    this.#engine.forwarding.ownerOf = others.length > 0 ? ownerOf : undefined;
  }
}
