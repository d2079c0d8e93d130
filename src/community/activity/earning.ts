// What a chat surface calls when a member has written or talked.
import { between, command, cooldowns, defineDocument, memberOf, MINUTE } from "guildhall/sdk";
import { playerKey, query, timesAt, z, type CommandContext } from "guildhall/sdk";
import { EARNED_LEVEL } from "./content.ts";
import { multiplierOf } from "./rules/multipliers.ts";
import { activitySettings } from "./settings.ts";
import { changeXp, type XpChange } from "./xp.ts";

const CHAT = "built_in_chat_xp";
export const LEVEL_REACHED = "activity_level_reached";

declare module "guildhall/sdk" {
  interface Notices {
    activity_level_reached: LevelUp;
  }
}

/** By player id. Its level outlasts a deletion, so that nobody who comes back is paid again. */
export const paidSoFar = defineDocument({
  kind: "built_in_activity_paid",
  version: 1,
  schema: z.object({
    /** The end of the last minute in voice that was paid. */
    voiceUntil: z.number().optional(),
    /** The highest level that had been paid when the player was deleted. */
    level: z.int().optional(),
  }),
  correctClock: timesAt({ instants: ["voiceUntil"] }),
});

async function paidLevelOf(ctx: CommandContext): Promise<number> {
  const { stats } = await ctx.subject();
  return Math.max(stats[EARNED_LEVEL] ?? 0, (await ctx.get(paidSoFar, ctx.player))?.level ?? 0);
}

export async function keepPaidLevel(ctx: CommandContext): Promise<void> {
  const level = await paidLevelOf(ctx);
  if (level > 0) ctx.put(paidSoFar, ctx.player, { level });
  else ctx.remove(paidSoFar, ctx.player);
}

const Where = z.strictObject({
  channels: z.array(z.string()).max(3).describe("A thread, its channel, then its category."),
});

export interface LevelUp {
  player: string;
  name: string;
  level: number;
  gained: Record<string, number>;
  /** Where it is to be announced, if anywhere. */
  channel?: string;
}

const Earned = z.object({ xp: z.int() });
type Earned = z.output<typeof Earned>;
const NOTHING: Earned = { xp: 0 };

/** A frozen player earns nothing. */
async function multiplierIn(ctx: CommandContext, channels: string[]): Promise<number> {
  if ((await ctx.subject()).frozen) return 0;
  const { roles = [] } = (await memberOf(ctx)) ?? {};
  return multiplierOf(ctx.settings(activitySettings).multipliers, roles, channels);
}

async function pay(
  ctx: CommandContext,
  change: XpChange,
  money: number,
  [earnedIn]: string[],
): Promise<Earned> {
  const { currency, levelUp } = ctx.settings(activitySettings);
  const { name } = await ctx.subject();
  const { amount: xp, was, level } = await changeXp(ctx, change);
  if (money > 0) {
    await ctx.give({ [currency]: money }, { reason: `activity_${change.source}`, capped: true });
  }
  if (level <= was) return { xp };

  // A level that staff, a new curve or a deletion took away is not paid for a second time.
  const times = Math.max(0, level - Math.max(was, await paidLevelOf(ctx)));
  const gained = await ctx.give(levelUp.gives, { reason: "activity_level", times, capped: true });
  const places = { here: earnedIn, channel: levelUp.channel || earnedIn, off: undefined };
  const { player } = ctx;
  ctx.notify(player, LEVEL_REACHED, {
    player,
    name,
    level,
    gained,
    channel: places[levelUp.announce],
  });
  return { xp };
}

export const readLastMessage = query({
  name: "read_activity_last_message",
  summary: "Tells when a player's last message earned XP, if its cooldown still runs.",
  access: "system",
  input: z.strictObject({ player: z.string() }),
  result: z.number().optional(),
  async run(ctx, { player: id }) {
    const [player] = await ctx.subjects([playerKey(id)]);
    const { cooldownSeconds } = ctx.settings(activitySettings).chat;
    const isWaiting = player && cooldowns.readyAt(player, CHAT, cooldownSeconds, ctx.now);
    return isWaiting ? player.used[CHAT] : undefined;
  },
});

export const earnForMessage = command({
  name: "earn_for_message",
  summary: "Pays for a message, or refuses with `cooldown`.",
  access: "system",
  input: Where,
  result: Earned,
  async run(ctx, { channels }) {
    const { on, minXp, maxXp, cooldownSeconds, money } = ctx.settings(activitySettings).chat;
    const times = on ? await multiplierIn(ctx, channels) : 0;
    if (times === 0) return NOTHING;
    await ctx.useCooldown(CHAT, cooldownSeconds);
    const amount = Math.round(between(ctx.random, minXp, maxXp) * times);
    return pay(ctx, { amount, source: "chat", count: 1 }, money, channels);
  },
});

export const earnForVoice = command({
  name: "earn_for_voice",
  summary: "Pays for minutes in voice. A stretch of time is paid once, however often it is sent.",
  access: "system",
  uses: [paidSoFar],
  input: Where.extend({
    minutes: z.int().positive(),
    until: z.number().describe("When the last of them ended."),
  }),
  result: Earned,
  async run(ctx, { channels, minutes, until }) {
    const { on, xp, money } = ctx.settings(activitySettings).voice;
    const times = on ? await multiplierIn(ctx, channels) : 0;
    const paid = await ctx.get(paidSoFar, ctx.player);
    const count = Math.min(minutes, Math.floor((until - (paid?.voiceUntil ?? 0)) / MINUTE));
    if (times === 0 || count <= 0) return NOTHING;
    ctx.put(paidSoFar, ctx.player, { ...paid, voiceUntil: until });
    const amount = Math.round(xp * times) * count;
    return pay(ctx, { amount, source: "voice", count }, money * count, channels);
  },
});
