import { hash, randomBytes } from "node:crypto";
import { command, DAY, effect, pathIn, query, Refusal, schemas, z } from "guildhall/sdk";
import { type Caller } from "../../engine/index.ts";
import { hasOwner, OWNER_LINK, ownerLinks, setRole } from "./roles.ts";

const LIFETIME = DAY;
const BY_LINK: Caller = { kind: "system", id: "owner_link" };

/** A code is long and random, so a quick hash keeps it as safe as a slow one would. */
const hashCode = (code: string): string => hash("sha256", code);

export const readOwnership = query({
  name: "read_ownership",
  summary: "Tells whether the realm has an owner.",
  access: "system",
  result: z.object({ owned: z.boolean() }),
  run: async (ctx) => ({ owned: await hasOwner(ctx) }),
});

const storeOwnerLink = command({
  name: "store_owner_link",
  summary: "Stores the hash of a link to ownership, in place of the last.",
  access: "system",
  input: z.strictObject({ hash: z.string() }),
  run(ctx, { hash }) {
    ctx.put(ownerLinks, OWNER_LINK, { hash, expiresAt: ctx.now + LIFETIME });
    return {};
  },
});

export const issueOwnerLink = effect({
  name: "issue_owner_link",
  summary: "Makes a path in the web app that makes one player an owner, and ends the earlier one.",
  access: "system",
  result: z.object({ path: z.string() }),
  async run(ctx) {
    const code = randomBytes(20).toString("hex");
    await ctx.call(storeOwnerLink, { hash: hashCode(code) });
    // A browser keeps the fragment to itself, so no proxy's log or link preview sees the code.
    return { path: `${pathIn(ctx.realm, "/owner")}#${code}` };
  },
});

const spendOwnerLink = command({
  name: "spend_owner_link",
  summary: "Uses up the link to ownership, and makes the player an owner.",
  access: "staff",
  role: "owner",
  input: z.strictObject({ hash: z.string(), reason: schemas.StaffReason }),
  async run(ctx, { hash }) {
    const link = await ctx.get(ownerLinks, OWNER_LINK);
    if (link?.hash !== hash || link.expiresAt <= ctx.now) throw new Refusal("owner_link_spent");
    await setRole(ctx, "owner");
    return {};
  },
});

export const claimOwnership = effect({
  name: "claim_ownership",
  summary: "Makes the player an owner, with the single-use code of the link that `serve` prints.",
  route: "POST /v1/players/{id}/role",
  access: "self",
  input: z.strictObject({ code: z.string().max(256) }),
  async run(ctx, { code }) {
    await ctx.call(spendOwnerLink, { hash: hashCode(code.trim()) }, { caller: BY_LINK });
    return {};
  },
});
