// Whoever has had a player's token or password may have linked an identity of their own. So a new
// password pauses them all. Unlinking them would send the owner's own devices to new, empty players.
import { DISCORD, identities, identitiesOf, topicChanged } from "../../../../chat/index.ts";
import type { Identity } from "../../../../chat/index.ts";
import type { CommandContext } from "../../../../engine/index.ts";

/** Discord's roles and rewards follow the link, so moving it would hand them out again. */
export const isPermanent = ({ provider }: Pick<Identity, "provider">): boolean =>
  provider === DISCORD;

/** Has the player's open pages read their ways to sign in again. */
export const waysChanged = (ctx: CommandContext): void =>
  topicChanged(ctx, "identities", ctx.player);

export async function pauseIdentities(ctx: CommandContext): Promise<void> {
  const linked = (await identitiesOf(ctx, ctx.player)).map((each) =>
    isPermanent(each) ? each : { ...each, paused: true as const },
  );
  if (linked.length > 0) ctx.put(identities, ctx.player, { linked });
}

/** @param id An identity's id, or the start of it. */
export async function resumeIdentity(ctx: CommandContext, id: string): Promise<void> {
  const linked = (await identitiesOf(ctx, ctx.player)).map(({ paused, ...each }) =>
    paused && !each.id.startsWith(id) ? { ...each, paused } : each,
  );
  ctx.put(identities, ctx.player, { linked });
  waysChanged(ctx);
}
