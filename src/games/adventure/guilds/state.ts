import { defineDocument, idOf, levelOf, Refusal, timesAt, z } from "guildhall/sdk";
import type { CommandContext, LevelProgress, Listing, QueryContext, Subject } from "guildhall/sdk";
import { nameKey, type Queue } from "./rules/roster.ts";
import { Boss, guildSettings } from "./settings.ts";

/** The kind of subject. A guild's name, bank, stats, banners and unlocks are the engine's. */
export const GUILD = "guild";
export const guildKey = (id: string): string => `${GUILD}:${id}`;

const Count = z.int().nonnegative();
const Waiting = z.array(z.object({ id: z.string(), at: z.number() }));

const Guild = z.object({
  leader: z.string(),
  members: z.array(z.object({ id: z.string(), since: z.number(), deposited: Count })).min(1),
  /** Anyone may join without waiting for the leader. */
  open: z.boolean(),
  invited: Waiting,
  asking: Waiting,
  /** Wins, by boss. */
  beaten: z.record(z.string(), Count),
});
export type Guild = z.output<typeof Guild>;

export const QUEUES = ["invited", "asking"] as const satisfies Queue[];

export const GUILD_LIST = "guilds:all";

/** The guilds in one of whose queues a player waits, newest first. */
export const queueList = (queue: Queue, player: string): string => `guilds:${queue}:${player}`;

export const guildRecords = defineDocument<Guild>({
  kind: "guild",
  version: 1,
  correctClock: timesAt({ instants: ["members.*.since", "invited.*.at", "asking.*.at"] }),
  schema: Guild,
  listings: (guild) => [
    [GUILD_LIST, 0],
    ...QUEUES.flatMap((queue) =>
      guild[queue].map(({ id, at }): Listing => [queueList(queue, id), -at]),
    ),
  ],
});

/** Under each `nameKey`, the guild that has it. */
export const guildNames = defineDocument({ kind: "guild_name", version: 1, schema: z.string() });

/** Refuses a name that another guild has, or that looks like another guild's. */
export async function claimName(ctx: CommandContext, id: string, name: string): Promise<void> {
  const holder = await ctx.get(guildNames, nameKey(name));
  const alike = await ctx.named(GUILD, name, 2);
  const isTaken = (holder ?? id) !== id || alike.some((key) => idOf(key) !== id);
  if (isTaken) throw new Refusal("guild_name_taken", { name });
  ctx.put(guildNames, nameKey(name), id);
}

export const RAID_STATUSES = ["running", "won", "lost"] as const;

const Raid = z.object({
  boss: Boss.extend({ id: z.string() }),
  health: Count,
  /** The first release did not store it. */
  startedAt: z.number().optional(),
  endsAt: z.number(),
  status: z.enum(RAID_STATUSES),
  /** The hardest hitter first. Someone who leaves the guild stays here, and is still paid. */
  attackers: z.array(z.object({ id: z.string(), attacks: Count, damage: Count, knockouts: Count })),
});
export type Raid = z.output<typeof Raid>;

/** Each guild's running raid, or else its last one. */
export const raids = defineDocument<Raid>({
  kind: "guild_raid",
  version: 1,
  correctClock: timesAt({ spans: [["startedAt", "endsAt"]] }),
  schema: Raid,
});
export const raidTimer = (id: string): string => `guild raid ${id}`;
export const raidTopic = (id: string): string => `guild_raid:${id}`;
export const ATTACK = "guild_raid_attack";

/** A guild's record, with its id and its subject key. */
export interface Seat {
  id: string;
  key: string;
  guild: Guild;
}

export async function loadGuild(ctx: QueryContext, id: string): Promise<Seat> {
  const guild = await ctx.get(guildRecords, id);
  if (!guild) throw new Refusal("unknown_guild", { id });
  return { id, key: guildKey(id), guild };
}

export const ownGuild = async (ctx: QueryContext, as: "member" | "leader"): Promise<Seat> =>
  loadGuild(ctx, idOf(await ctx.groupOf(GUILD, as)));

export const guildLevel = (ctx: QueryContext, { stats }: Subject, gain = 0): LevelProgress =>
  levelOf(ctx.settings(guildSettings).levels, (stats.guild_xp ?? 0) + gain);
