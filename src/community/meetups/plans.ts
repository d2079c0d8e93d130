// A plan's stored state and its timers.
import { command, DAY, defineDocument, Nothing, Refusal, SECOND, toInstant } from "guildhall/sdk";
import { topicChanged, z, type CommandContext, type QueryContext } from "guildhall/sdk";
import { removeMessages } from "../../platform/inbox/index.ts";
import { comingTo, peopleOf, reminderOf } from "./rules/plan.ts";
import { meetupSettings } from "./settings.ts";

export const PLAN_LIST = "plans";
/** The plans that a player wrote, answered or has news of. */
export const plansOf = (player: string): string => `${PLAN_LIST}:${player}`;
const KEPT_FOR = 30 * DAY;

export const PlanId = z.coerce.number<number>().int().positive();
export const Status = z.enum(["open", "started", "cancelled"]);

export const Change = z.enum(["plan_moved", "plan_changed", "plan_cancelled"]);
type Change = z.output<typeof Change>;

const Plan = z.object({
  id: z.int(),
  title: z.string(),
  at: z.number(),
  author: z.string(),
  status: Status,
  options: z.array(
    z.object({ id: z.int(), emoji: z.string(), label: z.string(), players: z.array(z.string()) }),
  ),
  used: z.array(z.string()),
  /** The changes that each player has yet to acknowledge. */
  unread: z.array(z.object({ player: z.string(), type: Change })).optional(),
});
export type Plan = z.output<typeof Plan>;

export const plans = defineDocument({
  kind: "plan",
  version: 1,
  schema: Plan,
  listings: (plan) => [
    ...(plan.status === "cancelled" ? [] : [[PLAN_LIST, plan.at] as const]),
    ...[
      ...new Set([
        plan.author,
        ...peopleOf(plan),
        ...(plan.unread ?? []).map(({ player }) => player),
      ]),
    ].map((player) => [plansOf(player), 0] as const),
  ],
});

const Board = z.object({
  /** Plans are numbered from one, so that people can type them. */
  last: z.int(),
  open: z.array(z.object({ id: z.int(), author: z.string() })),
});

/** One record for the realm, so that its limits also hold within a batch. */
export const boards = defineDocument({ kind: "plan_board", version: 1, schema: Board });
export const BOARD = "board";

export const boardOf = async (ctx: QueryContext): Promise<z.output<typeof Board>> =>
  (await ctx.get(boards, BOARD)) ?? { last: 0, open: [] };

export const topicOf = (id: number): string => `plan:${id}`;

export const planTimer = (id: number): string => `plan ${id}`;
export const reminderTimer = (id: number): string => `plan ${id} reminder`;

/** A plan has started at its time, even if its timer has yet to fire. */
export const statusOf = ({ status, at }: Plan, now: number): Plan["status"] =>
  status === "open" && at <= now ? "started" : status;

export async function findPlan(ctx: QueryContext, id: number): Promise<Plan> {
  const plan = await ctx.get(plans, String(id));
  if (!plan) throw new Refusal("unknown_plan", { id });
  return plan;
}

export function savePlan(ctx: CommandContext, plan: Plan): void {
  ctx.put(plans, String(plan.id), plan);
  topicChanged(ctx, topicOf(plan.id));
}

export interface PlanNews {
  title: string;
  at: string;
}

function tell(ctx: CommandContext, plan: Plan, type: string, players: readonly string[]): void {
  const news: PlanNews = { title: plan.title, at: toInstant(plan.at) };
  for (const player of players) ctx.notify(player, type, news);
}

/**
 * Tells players of the author's change. A notice misses whoever is offline, so the returned plan
 * also keeps the change for each of them.
 */
export function tellOfChange(
  ctx: CommandContext,
  plan: Plan,
  type: Change,
  people: readonly string[],
): Plan {
  const { author, unread = [] } = plan;
  const knows = (player: string): boolean =>
    unread.some((each) => each.player === player && each.type === type);
  const others = people.filter((player) => player !== author);
  const fresh = others.filter((player) => !knows(player));
  // Edits have no cooldown, so they must not become a way to send someone message after message.
  tell(ctx, plan, type, type === "plan_changed" ? fresh : others);
  return { ...plan, unread: [...unread, ...fresh.map((player) => ({ player, type }))] };
}

export const withoutNewsFor = (plan: Plan, player: string): Plan => ({
  ...plan,
  unread: plan.unread?.filter((each) => each.player !== player),
});

export const plansWith = async (ctx: QueryContext): Promise<Plan[]> =>
  (await ctx.getMany(plans, await ctx.listAll(plansOf(ctx.player)))).filter((plan) => !!plan);

/** Its title also goes from the inboxes of those who were told that it was cancelled. */
export async function removePlan(ctx: CommandContext, plan: Plan): Promise<void> {
  ctx.remove(plans, String(plan.id));
  if (plan.status !== "cancelled") return;
  for (const player of peopleOf(plan)) await removeMessages(ctx, player, topicOf(plan.id));
}

const timed = {
  route: undefined,
  access: "system",
  input: z.strictObject({ id: z.int() }),
  result: Nothing,
} as const;

export const remind = command({
  ...timed,
  name: "remind_of_plan",
  summary: "Reminds a plan's people, unless it has started while the server was down.",
  async run(ctx, { id }) {
    const plan = await findPlan(ctx, id);
    if (statusOf(plan, ctx.now) === "open") tell(ctx, plan, "plan_reminder", comingTo(plan));
    return {};
  },
});

export const startPlan = command({
  ...timed,
  name: "start_plan",
  summary: "Closes a plan whose time has come.",
  async run(ctx, { id }) {
    await closePlan(ctx, { ...(await findPlan(ctx, id)), status: "started" });
    return {};
  },
});

export const dropPlan = command({
  ...timed,
  name: "drop_plan",
  summary: "Deletes a plan that is long over.",
  async run(ctx, { id }) {
    await removePlan(ctx, await findPlan(ctx, id));
    return {};
  },
});

export function setTimers(ctx: CommandContext, { id, at }: Plan): void {
  const lead = ctx.settings(meetupSettings).plans.reminderSeconds * SECOND;
  const input = { id };
  ctx.schedule(reminderTimer(id), {
    at: reminderOf(at, ctx.now, lead),
    command: remind,
    input,
  });
  ctx.schedule(planTimer(id), { at, command: startPlan, input });
}

export async function closePlan(ctx: CommandContext, plan: Plan): Promise<void> {
  const { id } = plan;
  const board = await boardOf(ctx);
  ctx.put(boards, BOARD, { ...board, open: board.open.filter((each) => each.id !== id) });
  ctx.cancel(reminderTimer(id));
  ctx.schedule(planTimer(id), { at: ctx.now + KEPT_FOR, command: dropPlan, input: { id } });
  savePlan(ctx, plan);
}
