import { kindOf, paging, playerKey, type QueryContext } from "guildhall/sdk";
import { isMember, nameKey } from "./rules/roster.ts";
import { GUILD, GUILD_LIST, guildNames, loadGuild, raids, type Seat } from "./state.ts";

const PAGE = 500;

type Posted = { account: string; amount: number; reason: string };

/** A guild's bank pays only for raids. */
export const isStrayPayment = ({ account, amount, reason }: Posted): boolean =>
  kindOf(account) === GUILD && amount < 0 && !reason.startsWith("guild_raid:");

async function problemsOf(ctx: QueryContext, { id, key, guild }: Seat): Promise<string[]> {
  const problems: string[] = [];
  const [subject] = await ctx.subjects([key]);
  if (!subject || (await ctx.get(guildNames, nameKey(subject.name))) !== id) {
    problems.push("does not hold its name");
  }
  if (!isMember(guild, guild.leader)) problems.push("is led by someone who is not a member");
  for (const { id: player } of guild.members) {
    const membership = await ctx.membership(GUILD, player);
    const agrees = membership?.subject === key && membership.leads === (guild.leader === player);
    if (!agrees || !(await ctx.exists(playerKey(player)))) {
      problems.push(`lists ${player}, whose own record says otherwise`);
    }
  }

  const raid = await ctx.get(raids, id);
  const dealt = raid?.attackers.reduce((sum, { damage }) => sum + damage, 0) ?? 0;
  if (raid && raid.health + dealt !== raid.boss.health) {
    problems.push("has a raid whose damage does not add up");
  }

  const history = paging.everyRow((cursor) => ctx.history({ limit: PAGE, cursor }, key));
  for await (const posting of history) {
    if (!isStrayPayment(posting)) continue;
    problems.push(`paid for something other than a raid, in entry ${posting.id}`);
  }
  for (const [reason, sums] of Object.entries((await ctx.carriedForward(key))?.totals ?? {})) {
    if (!Object.values(sums).some((amount) => isStrayPayment({ account: key, amount, reason })))
      continue;
    problems.push(`paid for something other than a raid, in archived entries of ${reason}`);
  }
  return problems.map((problem) => `The guild ${id} ${problem}.`);
}

export async function auditGuilds(ctx: QueryContext): Promise<string[]> {
  const problems: string[] = [];
  for (const id of await ctx.listAll(GUILD_LIST)) {
    problems.push(...(await problemsOf(ctx, await loadGuild(ctx, id))));
  }
  return problems;
}
