// Roles for a level or an achievement: as it is reached, for those who had it already, and for
// those who come to the server later.
import { z } from "zod";
import { command, defineJob, idOf, levelOf, MINUTE } from "../../../engine/index.ts";
import { playerKey, query, readJob, startJob, subjects, unlockOf } from "../../../engine/index.ts";
import type { CommandContext, QueryContext, Reaction } from "../../../engine/index.ts";
import { playerOf, userOf } from "../members.ts";
import { enqueue, grantId, grants, rewardsOf, type Grant, type Reward } from "./state.ts";

const SWEEP_PAGE = 250;
const DISCORD_PLAYERS = playerKey(playerOf(""));
/** After a failure, a member's commands bring no new try for this long. */
const REST = 10 * MINUTE;

async function qualifies(ctx: QueryContext, { terms }: Reward, player: string): Promise<boolean> {
  const key = playerKey(player);
  if (terms.kind === "sale") return false;
  if (terms.kind === "level") {
    return levelOf(ctx.content.levels, (await ctx.subject(key)).stats.xp ?? 0).level >= terms.level;
  }
  const held = await ctx.unlocks(key);
  const achievement = ctx.content.achievements.get(terms.achievement);
  // A manual badge is in no content.
  return Boolean(achievement ? unlockOf(held, achievement) : held[terms.achievement]);
}

const grantOf = (ctx: QueryContext, { role }: Reward, player: string): Promise<Grant | undefined> =>
  ctx.get(grants, grantId(role, player));

export const queueEarned: Reaction = async (ctx, { subject }) => {
  if (!subject.startsWith(DISCORD_PLAYERS)) return;
  const player = idOf(subject);
  for (const reward of await rewardsOf(ctx)) {
    if (!(await qualifies(ctx, reward, player)) || (await grantOf(ctx, reward, player))) continue;
    enqueue(ctx, reward, player);
  }
};

const Sweep = z.object({
  /** The rewards up to this `edition` have been given to everyone who already qualified. */
  swept: z.int(),
  /** The pass under way. A reward that is set meanwhile gets the next one. */
  pass: z.object({ through: z.int(), after: z.string() }).optional(),
});

export const sweep = defineJob({
  kind: "role_rewards",
  state: Sweep,
  async step(ctx, { swept, pass }) {
    const fresh = (await rewardsOf(ctx)).filter(
      ({ edition, terms }) => terms.kind !== "sale" && edition > swept,
    );
    if (fresh.length === 0) return { state: { swept }, done: true };
    const { through, after } = pass ?? { through: ctx.id, after: DISCORD_PLAYERS };
    const page = await ctx.scan(subjects, { after, limit: SWEEP_PAGE });
    const keys = page.filter((key) => key.startsWith(DISCORD_PLAYERS));
    await ctx.preload(keys);

    for (const reward of fresh.filter(({ edition }) => edition <= through)) {
      const players: string[] = [];
      for (const player of keys.map(idOf)) {
        if (userOf(player) && (await qualifies(ctx, reward, player))) players.push(player);
      }
      const known = await ctx.getMany(
        grants,
        players.map((player) => grantId(reward.role, player)),
      );
      for (const [at, player] of players.entries()) {
        const { status = "failed", bought } = known[at] ?? {};
        if (status === "failed") enqueue(ctx, reward, player, { backlog: true, bought });
      }
    }
    const last = keys[SWEEP_PAGE - 1];
    return {
      state: last ? { swept, pass: { through, after: last } } : { swept: through },
      done: false,
    };
  },
});

export async function startSweep(ctx: CommandContext): Promise<void> {
  const last = await readJob(ctx, sweep);
  if (last?.done !== false) await startJob(ctx, sweep, { swept: last?.state.swept ?? 0 });
}

const Presence = z.strictObject({
  server: z.string(),
  roles: z.array(z.string()).readonly(),
  joinedAt: z.number(),
});

/** A role that a moderator took away stays away. Leaving the server takes all, and those return. */
async function dueTo(
  ctx: QueryContext,
  { server, roles, joinedAt }: z.output<typeof Presence>,
): Promise<{ reward: Reward; bought?: boolean }[]> {
  const due = [];
  for (const reward of await rewardsOf(ctx)) {
    if (reward.server !== server || roles.includes(reward.role)) continue;
    const grant = await grantOf(ctx, reward, ctx.player);
    const isOpen =
      !grant ||
      (grant.status !== "waiting" && joinedAt > grant.at) ||
      (grant.status === "failed" && ctx.now >= grant.at + REST);
    if (isOpen && (grant?.bought || (await qualifies(ctx, reward, ctx.player)))) {
      due.push({ reward, bought: grant?.bought });
    }
  }
  return due;
}

export const isOwedRoles = query({
  name: "is_owed_roles",
  summary: "Tells whether a member who has just been seen lacks a role that is theirs.",
  access: "system",
  input: Presence,
  result: z.boolean(),
  run: async (ctx, presence) => (await dueTo(ctx, presence)).length > 0,
});

export const queueOwedRoles = command({
  name: "queue_owed_roles",
  summary: "Queues the roles that a member who has just been seen lacks.",
  access: "system",
  input: Presence,
  async run(ctx, presence) {
    for (const { reward, bought } of await dueTo(ctx, presence)) {
      enqueue(ctx, reward, ctx.player, { bought });
    }
    return {};
  },
});
