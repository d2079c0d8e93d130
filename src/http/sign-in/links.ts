import { z } from "zod";
import { command, defineDocument, MINUTE, Nothing, Refusal } from "../../engine/index.ts";

export const LINK_LIFETIME = 10 * MINUTE;

const Hashed = z.strictObject({ hash: z.string() });

/** Each player's latest sign-in link, by player id. So unused links never pile up. */
export const links = defineDocument({
  kind: "link",
  version: 1,
  schema: Hashed.extend({ expiresAt: z.number() }),
});

/** Whose each link is, by the hash of its code. */
export const linkOwners = defineDocument({ kind: "link_owner", version: 1, schema: z.string() });

export const storeLink = command({
  name: "store_link",
  summary: "Stores the hash of a player's sign-in link, in place of the last.",
  route: undefined,
  access: "system",
  uses: [links],
  input: Hashed,
  result: Nothing,
  async run(ctx, { hash }) {
    const last = await ctx.get(links, ctx.player);
    if (last) ctx.remove(linkOwners, last.hash);
    ctx.put(links, ctx.player, { hash, expiresAt: ctx.now + LINK_LIFETIME });
    ctx.put(linkOwners, hash, ctx.player);
    return {};
  },
});

export const spendLink = command({
  name: "spend_link",
  summary: "Uses up a sign-in link, and says whose it was.",
  route: undefined,
  access: "system",
  input: Hashed,
  result: z.object({ player: z.string() }),
  async run(ctx, { hash }) {
    const player = await ctx.get(linkOwners, hash);
    const link = player === undefined ? undefined : await ctx.get(links, player);
    if (!player || !link || link.expiresAt <= ctx.now) throw new Refusal("link_expired");
    ctx.remove(links, player);
    ctx.remove(linkOwners, hash);
    return { player };
  },
});
