import { forgetRealm } from "./adapters/discord/index.ts";
import { DEFAULT_REALM, type Engine } from "./engine/index.ts";
import { deleteKeysOf } from "./adapters/http/index.ts";
import { listEndpoints, removeEndpoint } from "./adapters/webhooks/endpoints.ts";

async function deleteInstallRecords(engine: Engine, realm: string): Promise<void> {
  const { install } = engine.store;
  await deleteKeysOf(install, realm);
  for (const endpoint of await listEndpoints(install)) {
    if (endpoint.realm === realm) await removeEndpoint(install, endpoint.id);
  }
  await forgetRealm(engine, realm);
}

/**
 * Deletes a realm for good, with its keys, webhooks and Discord bindings. It is safe beside running
 * servers, and any of them finishes deleting the rows if this is cut short.
 */
export async function deleteRealm(engine: Engine, realm: string): Promise<void> {
  const { store } = engine;
  if (realm === DEFAULT_REALM || !store.deleteRealm) {
    throw new Error(`The realm "${realm}" cannot be deleted`);
  }
  // Before, so that a crash leaves no key that would open a later realm of this name. After, for
  // any that was made meanwhile.
  await deleteInstallRecords(engine, realm);
  await store.deleteRealm(realm);
  await deleteInstallRecords(engine, realm);
  while (await store.prune("deletedRealms", engine.now()));
}
