import { z } from "zod";
import { actorOf, between, command, effect, idOf, kindOf, line } from "../../engine/index.ts";
import { noteInStaffLog, pageOf, PageRequest, paginate } from "../../engine/index.ts";
import { playerKey, query, Refusal, requireFullRights, staffMembers } from "../../engine/index.ts";
import { StaffReason, type EffectContext } from "../../engine/index.ts";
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

/** The player who made a key, or who made the key that made it. */
function makerOf({ madeBy }: ApiKey, all: readonly ApiKey[]): string | undefined {
  if (madeBy === undefined) return undefined;
  if (kindOf(madeBy) === "player") return idOf(madeBy);
  const parent = all.find(({ id }) => `key:${id}` === madeBy);
  return parent && makerOf(parent, all);
}

const Maker = z.object({
  id: z.string(),
  name: z.string().nullable().describe("Null when the player is gone."),
  isOwner: z.boolean(),
});

const readMakers = query({
  name: "read_key_makers",
  summary: "Reads the names of players who made keys, and whether each is still an owner.",
  access: "system",
  input: z.strictObject({ ids: z.array(z.string()) }),
  result: z.array(Maker),
  async run(ctx, { ids }) {
    const players = await ctx.subjects(ids.map(playerKey));
    const members = await ctx.getMany(staffMembers, ids);
    return ids.map((id, at) => ({
      id,
      name: players[at]?.name ?? null,
      isOwner: members[at]?.role === "owner",
    }));
  },
});

const logNewKey = command({
  name: "log_new_key",
  summary: "Logs a key that is about to be made, and gives it its id.",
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
  access: "staff",
  role: "owner",
  input: z.strictObject({ key: z.string(), name: z.string(), reason: StaffReason }),
  run: () => ({}),
});

export const listRealmKeys = effect({
  name: "list_keys",
  summary: "Lists the realm's stored API keys, newest first. A key needs full rights for this.",
  route: "GET /v1/staff/keys",
  access: "staff",
  role: "owner",
  input: PageRequest,
  result: pageOf(
    KeyView.extend({
      maker: Maker.nullable().describe("The player who made it, or made the key that made it."),
    }),
  ),
  async run(ctx, page) {
    const all = (await ownKeys(ctx)).reverse();
    const { data: keys, next } = paginate(all, page);
    const ids = [...new Set(keys.flatMap((key) => makerOf(key, all) ?? []))];
    const makers = await ctx.callAsServer(readMakers, { ids });
    const data = keys.map((key) => ({
      ...viewKey(key),
      maker: makers.find(({ id }) => id === makerOf(key, all)) ?? null,
    }));
    return { data, next };
  },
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
    const madeBy = actorOf(ctx.caller);
    const details = { id, realm: ctx.realm, name, scopes, createdAt: ctx.now, madeBy };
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
  async run(ctx, { key: id, reason }) {
    const key = (await ownKeys(ctx)).find((each) => each.id === id);
    if (!key) throw new Refusal("unknown_key", { id });
    if (key.revokedAt !== null) return {};
    await ctx.call(logRevokedKey, { key: id, name: key.name, reason });
    await revokeKey(ctx.engine.store.install, id, ctx.now);
    return {};
  },
});
