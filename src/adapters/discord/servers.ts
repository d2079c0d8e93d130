import { DEFAULT_REALM, SYSTEM, type Engine } from "../../engine/index.ts";
import { bindingOf, bindingsOf, ownRealmOf, removeBinding, replaceBinding } from "./bindings.ts";
import type { Binding } from "./bindings.ts";
import type { WebApp } from "./options.ts";
import { FIRST_SERVER } from "./records.ts";
import { forgetServer } from "./staff/leaving.ts";

/** Gives each Discord server its realm. */
export class Servers {
  readonly #engine: Engine;
  readonly #web: Pick<WebApp, "setSignUp">;

  constructor(engine: Engine, web: Pick<WebApp, "setSignUp">) {
    this.#engine = engine;
    this.#web = web;
  }

  all(): Promise<Map<string, Binding>> {
    return bindingsOf(this.#engine);
  }

  /**
   * A server that is new gets `default` if it is the first, and else a realm of its own. Anyone may
   * be the first to add a bot, so being first earns no trust.
   */
  async bindingOf(server: string): Promise<Binding> {
    for (;;) {
      const known = await bindingOf(this.#engine, server);
      if (known) return known;
      const isFirst = await this.#claimDefault(server);
      const realm = isFirst ? DEFAULT_REALM : ownRealmOf(server);
      await this.#prepare(realm);
      await this.replace(server, undefined, { realm, trusted: !isFirst, after: 0 });
    }
  }

  /**
   * Moves a server to a realm, which is created if it is new. False when it was there already. It
   * is trusted there only if the realm is new or its own.
   */
  async bind(server: string, realm: string): Promise<boolean> {
    const { store } = this.#engine;
    const old = await bindingOf(this.#engine, server);
    if (old?.realm === realm) return false;
    const trusted = realm === ownRealmOf(server) || !(await this.#exists(realm));
    await this.#prepare(realm);
    if (realm === DEFAULT_REALM) await this.#claimDefault(server);
    const after = (await store.reader(realm).sequence()) ?? 0;
    await this.#change(server, () => ({ realm, trusted, after }));
    if (old) await this.#leave(server, old);
    return true;
  }

  /** Forgets a server, and returns the realm that it was in. If it plays again, it is in its own. */
  async unbind(server: string): Promise<string | undefined> {
    const { install } = this.#engine.store;
    for (;;) {
      const old = await bindingOf(this.#engine, server);
      if (!old) return undefined;
      // `default` stays claimed, by nobody, or it would go to the next server that is heard from.
      await install.swap(FIRST_SERVER, undefined, "");
      await install.swap(FIRST_SERVER, server, "");
      if (!(await removeBinding(this.#engine, server, old))) continue;
      await this.#leave(server, old);
      return old.realm;
    }
  }

  /** Decides whether a server's managers, and its chosen role, are staff of its realm. */
  async trust(server: string, trusted: boolean): Promise<void> {
    const known = await this.bindingOf(server);
    await this.#change(server, (old = known) => ({ ...old, trusted }));
  }

  /** False when someone else has changed the binding since `old` was read. */
  replace(server: string, old: Binding | undefined, next: Binding): Promise<boolean> {
    return replaceBinding(this.#engine, server, old, next);
  }

  async #leave(server: string, { realm }: Binding): Promise<void> {
    await this.#engine.call(forgetServer, { server }, { realm, caller: SYSTEM });
  }

  /** `default` counts even before the first start has made it. */
  async #exists(realm: string): Promise<boolean> {
    return realm === DEFAULT_REALM || (await this.#engine.store.realms()).includes(realm);
  }

  async #claimDefault(server: string): Promise<boolean> {
    const { install } = this.#engine.store;
    await install.swap(FIRST_SERVER, undefined, server);
    return (await install.get(FIRST_SERVER)) === server;
  }

  /** It comes before the record, so that a crash in between cannot leave sign-up open. */
  async #prepare(realm: string): Promise<void> {
    await this.#engine.openRealm(realm);
    await this.#web.setSignUp(realm, false);
  }

  async #change(server: string, change: (old: Binding | undefined) => Binding): Promise<void> {
    for (;;) {
      const old = await bindingOf(this.#engine, server);
      if (await this.replace(server, old, change(old))) return;
    }
  }
}
