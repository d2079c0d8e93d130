import { z } from "zod";
import { DEFAULT_REALM, type Engine } from "../engine/index.ts";
import type { WebApp } from "./options.ts";

const PREFIX = "discord:server:";
const FIRST = "discord:first_server";

const Binding = z.object({
  realm: z.string(),
  /** Where announcements go. */
  channel: z.string().optional(),
  /** The id of the last notice that was dealt with. */
  after: z.int().default(0),
  /** The last notice of a message that may have been sent, so that a retry is the same message. */
  through: z.int().optional(),
});
export type Binding = z.output<typeof Binding>;

const encode = (binding: Binding): string => JSON.stringify(Binding.parse(binding));
const decode = (value: string): Binding => Binding.parse(JSON.parse(value));

/** Which realm each Discord server plays in, and where its announcements stand. */
export class Servers {
  readonly #engine: Engine;
  readonly #web: Pick<WebApp, "setSignUp">;

  constructor(engine: Engine, web: Pick<WebApp, "setSignUp">) {
    this.#engine = engine;
    this.#web = web;
  }

  async all(): Promise<Map<string, Binding>> {
    const records = await this.#engine.store.install.withPrefix(PREFIX);
    return new Map(records.map(({ key, value }) => [key.slice(PREFIX.length), decode(value)]));
  }

  /** A server that is new gets `default` if it is the first, and else a realm of its own. */
  async realmOf(server: string): Promise<string> {
    for (;;) {
      const known = await this.#get(server);
      if (known) return known.realm;
      const realm = (await this.#claimDefault(server)) ? DEFAULT_REALM : `discord-${server}`;
      await this.#prepare(realm);
      await this.replace(server, undefined, { realm, after: 0 });
    }
  }

  /** Moves a server to a realm, which is created if it is new. False when it was there already. */
  async bind(server: string, realm: string): Promise<boolean> {
    if ((await this.#get(server))?.realm === realm) return false;
    await this.#prepare(realm);
    if (realm === DEFAULT_REALM) await this.#claimDefault(server);
    await this.#restart(server, (old) => ({ realm, channel: old?.channel }));
    return true;
  }

  /** Forgets a server, and returns the realm that it was in. If it plays again, it is in its own. */
  async unbind(server: string): Promise<string | undefined> {
    const { install } = this.#engine.store;
    for (;;) {
      const old = await this.#get(server);
      if (!old) return undefined;
      // `default` stays claimed, by nobody, or it would go to the next server that is heard from.
      await install.swap(FIRST, undefined, "");
      await install.swap(FIRST, server, "");
      if (await install.remove(PREFIX + server, encode(old))) return old.realm;
    }
  }

  /** Sends the announcements from now on to a channel, or with none, nowhere. */
  async announceIn(server: string, channel: string | undefined): Promise<void> {
    const realm = await this.realmOf(server);
    await this.#restart(server, (old) => ({ realm: old?.realm ?? realm, channel }));
  }

  /** False when someone else has changed the binding since `old` was read. */
  replace(server: string, old: Binding | undefined, next: Binding): Promise<boolean> {
    return this.#engine.store.install.swap(PREFIX + server, old && encode(old), encode(next));
  }

  async #get(server: string): Promise<Binding | undefined> {
    const value = await this.#engine.store.install.get(PREFIX + server);
    return value === undefined ? undefined : decode(value);
  }

  async #claimDefault(server: string): Promise<boolean> {
    const { install } = this.#engine.store;
    await install.swap(FIRST, undefined, server);
    return (await install.get(FIRST)) === server;
  }

  /** It comes before the record, so that a crash in between cannot leave sign-up open. */
  async #prepare(realm: string): Promise<void> {
    await this.#engine.openRealm(realm);
    await this.#web.setSignUp(realm, false);
  }

  /** Changes a binding, and puts its cursor at the end of the realm's outbox. */
  async #restart(
    server: string,
    change: (old: Binding | undefined) => Pick<Binding, "realm" | "channel">,
  ): Promise<void> {
    for (;;) {
      const old = await this.#get(server);
      const next = change(old);
      const after = (await this.#engine.store.reader(next.realm).sequence()) ?? 0;
      if (await this.replace(server, old, { ...next, after })) return;
    }
  }
}
