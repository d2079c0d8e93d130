// Roles for a level or an achievement: as it is reached, for those who had it already, and for
// those who come to the server later.
import { z } from "zod";
import { identities, userInId, userOfPlayer } from "../../../chat/index.ts";
import { command, defineJob, idOf, MINUTE } from "../../../engine/index.ts";
import { playerKey, query, readJob, startJob, subjects } from "../../../engine/index.ts";
import type { CommandContext, QueryContext, Reaction } from "../../../engine/index.ts";
import { enqueue, grantId, grants, isEarned, isPaidFor, rewardsOf } from "./state.ts";
import type { Grant, Reward } from "./state.ts";
import { standingsOf, type Standing } from "./terms.ts";

const SWEEP_PAGE = 250;
const PLAYERS = playerKey("");
/** After a failure, a member's commands bring no new try for this long. */
const REST = 10 * MINUTE;

/** Only what the bot gave for nothing is taken back when it is no longer deserved. */
const isToTakeBack = (standing: Standing, grant: Grant | undefined): boolean =>
  (standing === "outgrown" || standing === "lost") &&
  grant !== undefined &&
  !(grant.bought || grant.price || grant.removing || grant.status === "failed");

/** Queues what a player has earned and lacks, and the removal of what they no longer should have. */
async function reconcile(
  ctx: CommandContext,
  rewards: readonly Reward[],
  player: string,
  { backlog, retries }: { backlog?: boolean; retries?: (reward: Reward) => boolean },
): Promise<void> {
  for (const [reward, standing] of await standingsOf(ctx, rewards, player)) {
    if (standing === "none") continue;
    const grant = await ctx.get(grants, grantId(reward.role, player));
    const isOpen = !grant || grant.removing || (grant.status === "failed" && retries?.(reward));
    if (standing === "earned" && isOpen) {
      enqueue(ctx, reward, player, { backlog, bought: isPaidFor(grant, Infinity) });
    } else if (isToTakeBack(standing, grant)) {
      enqueue(ctx, reward, player, { backlog, removing: true });
    }
  }
}

export const queueEarned: Reaction = async (ctx, { subject, data }) => {
  if (!subject.startsWith(PLAYERS) || !(await userOfPlayer(ctx, idOf(subject)))) return;
  // The thousands of levels that an import sets must not hold up a sale.
  const backlog = data.earned === false || undefined;
  await reconcile(ctx, await rewardsOf(ctx), idOf(subject), { backlog });
};

async function fromDiscord(ctx: QueryContext, players: string[]): Promise<string[]> {
  // Fetched together, so that reading each costs no trip.
  await ctx.getMany(
    identities,
    players.filter((player) => !userInId(player)),
  );
  const users = await Promise.all(players.map((player) => userOfPlayer(ctx, player)));
  return players.filter((_player, at) => users[at]);
}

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
    const earned = (await rewardsOf(ctx)).filter(isEarned);
    if (earned.every(({ edition }) => edition <= swept)) return { state: { swept }, done: true };
    const { through, after } = pass ?? { through: ctx.id, after: PLAYERS };
    const page = await ctx.scan(subjects, { after, limit: SWEEP_PAGE });
    const keys = page.filter((key) => key.startsWith(PLAYERS));
    const players = await fromDiscord(ctx, keys.map(idOf));
    await ctx.preload(players.map(playerKey));
    // Fetched together, so that reading each costs no trip.
    await ctx.getMany(
      grants,
      players.flatMap((player) => earned.map(({ role }) => grantId(role, player))),
    );

    const retries = ({ edition }: Reward): boolean => edition > swept && edition <= through;
    for (const player of players) await reconcile(ctx, earned, player, { backlog: true, retries });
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

/**
 * A role that a moderator took away stays away. Leaving the server takes all, and those return. A
 * level role that is outgrown goes whoever gave it, as another bot may have.
 */
async function dueTo(
  ctx: QueryContext,
  { server, roles, joinedAt }: z.output<typeof Presence>,
): Promise<{ reward: Reward; details: Partial<Grant> }[]> {
  const due = [];
  const here = (await rewardsOf(ctx)).filter((reward) => reward.server === server);
  for (const [reward, standing] of await standingsOf(ctx, here, ctx.player)) {
    const isHeld = roles.includes(reward.role);
    if (isHeld && standing !== "outgrown") continue;
    const grant = await ctx.get(grants, grantId(reward.role, ctx.player));
    const bought = isPaidFor(grant, ctx.now);
    if (isHeld) {
      const isLeftAlone = bought || grant?.removing || grant?.status === "waiting";
      if (!isLeftAlone) due.push({ reward, details: { removing: true } });
      continue;
    }
    const isOpen =
      !grant ||
      (grant.status !== "waiting" && joinedAt > grant.at) ||
      (grant.status === "failed" && ctx.now >= grant.at + REST);
    if (isOpen && (bought || standing === "earned")) {
      due.push({ reward, details: bought ? { bought, until: grant?.until } : {} });
    }
  }
  return due;
}

export const isOwedRoles = query({
  name: "is_owed_roles",
  summary: "Tells whether the roles of a member who has just been seen need a change.",
  access: "system",
  input: Presence,
  result: z.boolean(),
  run: async (ctx, presence) => (await dueTo(ctx, presence)).length > 0,
});

export const queueOwedRoles = command({
  name: "queue_owed_roles",
  summary: "Queues the changes to the roles of a member who has just been seen.",
  access: "system",
  input: Presence,
  async run(ctx, presence) {
    for (const { reward, details } of await dueTo(ctx, presence)) {
      enqueue(ctx, reward, ctx.player, details);
    }
    return {};
  },
});
