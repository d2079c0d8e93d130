import { z } from "zod";
import { between, command, effect, line, Nothing, pageOf } from "../engine/index.ts";
import { noteInStaffLog, PageRequest, paginate, Refusal } from "../engine/index.ts";
import { requireFullRights, StaffReason } from "../engine/index.ts";
import type { EffectContext } from "../engine/index.ts";
import { createKey, listKeys, revokeKey, type ApiKey } from "./api-keys.ts";
import { KeyView, Scopes, viewKey } from "./api-keys.ts";

const NewKey = z.strictObject({
  name: line(64),
  scopes: Scopes.optional().describe("Left out: full rights."),
  reason: StaffReason,
});

/** Keys are stored for the whole install, and a caller reaches only those of their own realm. */
async function ownKeys({ engine, realm, caller }: EffectContext): Promise<ApiKey[]> {
  requireFullRights(caller);
  return (await listKeys(engine.store.install)).filter((key) => key.realm === realm);
}

const logNewKey = command({
  name: "log_new_key",
  summary: "Logs a key that is about to be made, and gives it its id.",
  route: undefined,
  access: "staff",
  role: "owner",
  input: NewKey,
  result: z.object({ id: z.string() }),
  async run(ctx) {
    const id = between(ctx.random, 2 ** 44, 2 ** 48 - 1).toString(16);
    await noteInStaffLog(ctx, { key: id });
    return { id };
  },
});

const logRevokedKey = command({
  name: "log_revoked_key",
  summary: "Logs a key that is about to be revoked.",
  route: undefined,
  access: "staff",
  role: "owner",
  input: z.strictObject({ key: z.string(), name: z.string(), reason: StaffReason }),
  result: Nothing,
  run: () => ({}),
});

export const listRealmKeys = effect({
  name: "list_keys",
  summary: "Lists the realm's stored API keys, newest first. A key needs full rights for this.",
  route: "GET /v1/staff/keys",
  access: "staff",
  role: "owner",
  input: PageRequest,
  result: pageOf(KeyView),
  run: async (ctx, page) => paginate((await ownKeys(ctx)).reverse().map(viewKey), page),
});

export const createRealmKey = effect({
  name: "create_key",
  summary: "Makes an API key of the realm, and shows it once. A key needs full rights for this.",
  route: "POST /v1/staff/keys",
  access: "staff",
  role: "owner",
  input: NewKey,
  result: KeyView.extend({ secret: z.string() }),
  async run(ctx, input) {
    requireFullRights(ctx.caller);
    const { id } = (await ctx.call(logNewKey, input)).result;
    // A retry gets the first id again, and the secret was never stored.
    if ((await ownKeys(ctx)).some((key) => key.id === id)) throw new Refusal("key_shown", { id });
    const { name, scopes } = input;
    const details = { id, realm: ctx.realm, name, scopes, createdAt: ctx.now };
    const key = await createKey(ctx.engine.store.install, details);
    return { ...viewKey(key), secret: key.secret };
  },
});

export const revokeRealmKey = effect({
  name: "revoke_key",
  summary: "Ends an API key of the realm at once. A key needs full rights for this.",
  route: "DELETE /v1/staff/keys/{key}",
  access: "staff",
  role: "owner",
  input: z.strictObject({ key: z.string().max(64), reason: StaffReason }),
  result: Nothing,
  async run(ctx, { key: id, reason }) {
    const key = (await ownKeys(ctx)).find((each) => each.id === id);
    if (!key) throw new Refusal("unknown_key", { id });
    if (key.revokedAt !== null) return {};
    await ctx.call(logRevokedKey, { key: id, name: key.name, reason });
    await revokeKey(ctx.engine.store.install, id, ctx.now);
    return {};
  },
});
