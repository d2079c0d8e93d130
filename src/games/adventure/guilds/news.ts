import { idOf, kindOf, type CommandContext, type Reaction } from "guildhall/sdk";
import { GUILD, loadGuild, type Guild } from "./state.ts";

/** The data of the notice `guild_news`. The message `guild.news.<what>` puts it in words. */
export type GuildNews = {
  /** `changed` has no message: it only says that the guild should be read again. */
  what:
    | "changed"
    | "invited"
    | "asked"
    | "joined"
    | "admitted"
    | "removed"
    | "dissolved"
    | "promoted"
    | "raid_started"
    | "raid_won"
    | "raid_lost";
  player?: string;
  name?: string;
  raidBoss?: string;
  amount?: number;
};

export const tell = (ctx: CommandContext, player: string, news: GuildNews): void =>
  ctx.notify(player, "guild_news", news);

export function tellMembers(
  ctx: CommandContext,
  { members }: Guild,
  news: GuildNews = { what: "changed" },
): void {
  for (const { id } of members) tell(ctx, id, news);
}

/** The shop knows nothing of guilds, so the members hear of a new banner from its event. */
export const tellOfBanner: Reaction = async (ctx, { subject }) => {
  if (kindOf(subject) === GUILD) tellMembers(ctx, (await loadGuild(ctx, idOf(subject))).guild);
};
