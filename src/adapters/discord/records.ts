// The bot's install records, other than bindings.
import type { Engine } from "../../engine/index.ts";
import { bindingsOf, removeBinding } from "./bindings.ts";

/** The id of the last notice of a realm that direct messages have dealt with. */
export const cursorKey = (realm: string): string => `discord:direct:${realm}`;

/** The same for the level-ups of one of its servers. */
export const levelUpCursorKey = (realm: string, server: string): string =>
  `discord:level_ups:${realm}:${server}`;

/** Which bot was seen in a server, and for how long it has been gone. */
export const presenceKey = (server: string): string => `discord:presence:${server}`;

/** Names the server that got `default`. It is empty once that server has left it. */
export const FIRST_SERVER = "discord:first_server";

/** Removes the bindings to a realm, and every other record of it and of its servers. */
export async function forgetRealm(engine: Engine, realm: string): Promise<void> {
  const { install } = engine.store;
  const cursors = await install.withPrefix(levelUpCursorKey(realm, ""));
  const keys = [cursorKey(realm), ...cursors.map(({ key }) => key)];
  for (const [server, binding] of await bindingsOf(engine)) {
    if (binding.realm !== realm) continue;
    // A server with no binding must not fall into `default`.
    await install.swap(FIRST_SERVER, undefined, "");
    await install.swap(FIRST_SERVER, server, "");
    // Announcements move a binding's cursor, so it may have changed since it was read.
    if (!(await removeBinding(engine, server, binding))) return forgetRealm(engine, realm);
    keys.push(presenceKey(server));
  }
  for (const key of keys) {
    const value = await install.get(key);
    if (value !== undefined) await install.remove(key, value);
  }
}
