import { z } from "zod";
import type { CommandContext } from "../../../engine/index.ts";
import { command, defineDocument, MINUTE, Refusal } from "../../../engine/index.ts";

export const LINK_LIFETIME = 10 * MINUTE;

const Hashed = z.strictObject({ hash: z.string() });
const Rights = { noStaffRights: z.literal(true).optional() };

/** Each player's latest sign-in link, by player id. So unused links never pile up. */
export const links = defineDocument({
  kind: "link",
  version: 1,
  schema: Hashed.extend({
    ...Rights,
    expiresAt: z.number(),
    /** The hash of the idempotency key of the request that used it, which alone may be repeated. */
    spentWith: z.string().optional(),
  }),
});

/** Whose each link is, by the hash of its code. */
export const linkOwners = defineDocument({ kind: "link_owner", version: 1, schema: z.string() });

export async function removeLink(ctx: CommandContext, player: string): Promise<void> {
  const link = await ctx.get(links, player);
  if (!link) return;
  ctx.remove(links, player);
  ctx.remove(linkOwners, link.hash);
}

export const storeLink = command({
  name: "store_link",
  summary: "Stores the hash of a player's sign-in link, in place of the last.",
  access: "system",
  uses: [links],
  input: Hashed.extend(Rights),
  async run(ctx, { hash, noStaffRights }) {
    await removeLink(ctx, ctx.player);
    ctx.put(links, ctx.player, { hash, noStaffRights, expiresAt: ctx.now + LINK_LIFETIME });
    ctx.put(linkOwners, hash, ctx.player);
    return {};
  },
});

export const spendLink = command({
  name: "spend_link",
  summary: "Uses up a sign-in link, and says whose it was.",
  access: "system",
  input: Hashed.extend({ keyHash: z.string().optional() }),
  result: z.object({ player: z.string(), ...Rights }),
  async run(ctx, { hash, keyHash }) {
    const player = await ctx.get(linkOwners, hash);
    const link = player === undefined ? undefined : await ctx.get(links, player);
    if (!player || !link || link.expiresAt <= ctx.now) throw new Refusal("link_expired");
    if (link.spentWith && link.spentWith !== keyHash) throw new Refusal("link_expired");
    if (keyHash) ctx.put(links, player, { ...link, spentWith: keyHash });
    else await removeLink(ctx, player);
    return { player, noStaffRights: link.noStaffRights };
  },
});
