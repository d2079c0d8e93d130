import { checkCharge, command, MINT, playerKey, playersCalled } from "guildhall/sdk";
import { Refusal, schemas, unwrap, z, type CommandContext } from "guildhall/sdk";
import { hasBlocked } from "../../../../platform/friends/index.ts";
import { earnedBy } from "../earning.ts";
import { tell, tellMembers } from "../news.ts";
import { forget, isFull, newGuild, propose, waitingIn, type Queue } from "../rules/roster.ts";
import { guildSettings } from "../settings.ts";
import { claimName, GUILD, guildKey, guildRecords, loadGuild, ownGuild } from "../state.ts";
import type { Seat } from "../state.ts";
import { Earned } from "../views.ts";

async function expectNoGuild(ctx: CommandContext, player: string): Promise<void> {
  if (!(await ctx.membership(GUILD, player))) return;
  throw new Refusal("already_in_guild", { who: player === ctx.player ? "you" : "other" });
}

function enrol(ctx: CommandContext, { key, guild }: Seat, player: string): void {
  ctx.setMembership(GUILD, player, { subject: key, leads: guild.leader === player });
  ctx.emit("guild_joined", { player, full: isFull(ctx.settings(guildSettings), guild) }, key);
}

export const foundGuild = command({
  name: "found_guild",
  summary: "Founds a guild, with the player as its leader.",
  route: "POST /v1/players/{id}/guild",
  access: "self",
  input: z.strictObject({
    name: schemas.Name,
    open: z.boolean().default(false).describe("Lets anyone join without asking."),
    maxPrice: schemas.MaxPrice,
  }),
  result: z.object({ id: z.string(), name: z.string() }),
  async run(ctx, { name, open, maxPrice }) {
    await expectNoGuild(ctx, ctx.player);
    const id = `g${ctx.id}`;
    await claimName(ctx, id, name);
    const amount = ctx.settings(guildSettings).foundingCost;
    checkCharge({ currency: "coins", amount }, maxPrice);
    const reason = "guild_founding";
    await ctx.transfer({ from: ctx.self, to: MINT, currency: "coins", amount, reason });

    const seat = { id, key: guildKey(id), guild: newGuild(ctx.player, ctx.now, open) };
    await ctx.createSubject({ name, origin: "founded" }, seat.key);
    ctx.put(guildRecords, id, seat.guild);
    // A stat has no value until an event counts, and a guild is on the board from its first day.
    ctx.emit("guild_advanced", { xp: 0, level: 1 }, seat.key);
    enrol(ctx, seat, ctx.player);
    return { id, name };
  },
});

const Proposal = z.object({
  joined: z.boolean().describe("False while it waits for the other side."),
  guild: z.object({ id: z.string(), name: z.string() }),
  player: z.object({ id: z.string(), name: z.string() }),
  earned: Earned,
});
export type Proposal = z.output<typeof Proposal>;

async function makeProposal(
  ctx: CommandContext,
  seat: Seat,
  player: string,
  queue: Queue,
): Promise<Proposal> {
  await expectNoGuild(ctx, player);
  const wish = { player, queue, now: ctx.now };
  const rules = ctx.settings(guildSettings);
  const { guild, joined } = unwrap(propose(rules, seat.guild, wish));
  if (queue === "asking" && !joined) {
    await ctx.checkFairShare(waitingIn(rules, seat.guild, queue, ctx.now), rules.waiting.most);
  }
  const { name } = await ctx.subject(seat.key);
  const names = { name, player: (await ctx.subject(playerKey(player))).name };
  const sides = { guild: { id: seat.id, name }, player: { id: player, name: names.player } };
  // To a leader who is blocked, it looks like an invitation that was declined at once.
  if (queue === "invited" && !joined && (await hasBlocked(ctx, player, ctx.player))) {
    return { joined, earned: [], ...sides };
  }

  ctx.put(guildRecords, seat.id, guild);
  if (joined) tellMembers(ctx, seat.guild, { what: "joined", ...names });
  if (queue === "invited") tell(ctx, player, { what: joined ? "admitted" : "invited", ...names });
  else if (!joined) tell(ctx, guild.leader, { what: "asked", ...names });

  const earned = joined
    ? await earnedBy(ctx, seat.key, () => enrol(ctx, { ...seat, guild }, player))
    : [];
  return { joined, earned, ...sides };
}

export const askToJoin = command({
  name: "ask_to_join_guild",
  summary: "Asks to join a guild. With an invitation, or an open guild, the player joins at once.",
  route: "POST /v1/players/{id}/guild/requests",
  access: "self",
  input: z.strictObject({ guild: schemas.Reference }),
  result: Proposal,
  run: async (ctx, { guild }) =>
    makeProposal(ctx, await loadGuild(ctx, guild), ctx.player, "asking"),
});

export const invite = command({
  name: "invite_to_guild",
  summary: "As the leader, invites a player. One who has asked joins at once.",
  route: "POST /v1/players/{id}/guild/invitations",
  access: "self",
  input: z.strictObject({
    player: schemas.line(512).describe("An id, a friend code, or a name that only one has."),
  }),
  result: Proposal,
  async run(ctx, { player: text }) {
    const seat = await ownGuild(ctx, "leader");
    const [found, another] = await playersCalled(ctx, text);
    if (!found) throw new Refusal("unknown_name", { text: text.slice(0, 64) });
    if (another) throw new Refusal("invalid_namesakes");
    return makeProposal(ctx, seat, found.id, "invited");
  },
});

function dropProposal(
  ctx: CommandContext,
  { id, guild }: Seat,
  player: string,
): Record<string, never> {
  const waits = [...guild.invited, ...guild.asking].some((each) => each.id === player);
  if (!waits) throw new Refusal("no_guild_proposal");
  ctx.put(guildRecords, id, forget(guild, player));
  for (const side of [player, guild.leader]) tell(ctx, side, { what: "changed" });
  return {};
}

export const declineGuild = command({
  name: "decline_guild",
  summary: "Declines a guild's invitation, or withdraws a request to join it.",
  route: "DELETE /v1/players/{id}/guild/requests/{guild}",
  access: "self",
  input: z.strictObject({ guild: schemas.Reference }),
  run: async (ctx, { guild }) => dropProposal(ctx, await loadGuild(ctx, guild), ctx.player),
});

export const rejectPlayer = command({
  name: "reject_guild_applicant",
  summary: "As the leader, declines a player's request, or withdraws their invitation.",
  route: "DELETE /v1/players/{id}/guild/invitations/{player}",
  access: "self",
  input: z.strictObject({ player: schemas.PlayerId }),
  run: async (ctx, { player }) => dropProposal(ctx, await ownGuild(ctx, "leader"), player),
});

export const setDoor = command({
  name: "set_guild_door",
  summary: "As the leader, lets anyone join at once, or only those whom the leader accepts.",
  route: "PUT /v1/players/{id}/guild/door",
  access: "self",
  input: z.strictObject({ open: z.boolean() }),
  async run(ctx, { open }) {
    const { id, guild } = await ownGuild(ctx, "leader");
    ctx.put(guildRecords, id, { ...guild, open });
    return {};
  },
});
