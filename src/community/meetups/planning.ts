import { command, Refusal, schemas, unwrap, z, type QueryContext } from "guildhall/sdk";
import { leaveMessage } from "../../platform/inbox/index.ts";
import { BOARD, boardOf, boards, closePlan, findPlan, PlanId, savePlan } from "./plans.ts";
import { setTimers, statusOf, tellOfChange, topicOf, type Plan } from "./plans.ts";
import { affectedBy, choose, peopleOf, setOptions, TITLE_LIMIT } from "./rules/plan.ts";
import { meetupSettings } from "./settings.ts";
import { isRespelling } from "./spelling.ts";
import { readTime, sayTime } from "./time/read.ts";
import { TypedTime } from "./views.ts";

const DEFAULT_OPTIONS = {
  en: ["🛡️ Tank", "💚 Healer", "⚔️ DPS"],
  fa: ["🛡️ مدافع", "💚 درمانگر", "⚔️ مهاجم"],
};

const Details = TypedTime.extend({
  title: schemas.line(TITLE_LIMIT),
  options: z
    .array(schemas.line(200))
    .max(100)
    .optional()
    .describe("Each may start with its emoji."),
});

function instantOf(ctx: QueryContext, time: string, home = ctx.content.realm.timeZone): number {
  const { instants, zone } = unwrap(readTime(time, ctx.now, home));
  if (instants.length === 1) return instants[0];
  const times = instants.map((at) => sayTime(at, zone, ctx.locale));
  const list = new Intl.ListFormat(ctx.locale, { type: "disjunction" });
  throw new Refusal("invalid_time_ambiguous", { text: time, times: list.format(times) });
}

async function openPlan(ctx: QueryContext, id: number): Promise<Plan> {
  const plan = await findPlan(ctx, id);
  const status = statusOf(plan, ctx.now);
  if (status !== "open") throw new Refusal("plan_closed", { status });
  return plan;
}

async function ownPlan(ctx: QueryContext, id: number): Promise<Plan> {
  const plan = await openPlan(ctx, id);
  if (plan.author !== ctx.player) throw new Refusal("not_your_plan");
  return plan;
}

export const createPlan = command({
  name: "create_plan",
  summary: "Posts a plan that others can answer.",
  route: "POST /v1/players/{id}/plans",
  access: "self",
  input: Details,
  result: z.object({ id: z.int() }),
  async run(ctx, { title, time, zone, options = DEFAULT_OPTIONS[ctx.locale] }) {
    const { perAuthor, perRealm } = ctx.settings(meetupSettings).plans;
    const at = instantOf(ctx, time, zone);
    const ballot = unwrap(setOptions({ options: [], used: [] }, options, isRespelling));
    const { last, open } = await boardOf(ctx);
    const [id, author] = [last + 1, ctx.player];
    if (open.filter((each) => each.author === author).length >= perAuthor) {
      throw new Refusal("too_many_plans", { limit: perAuthor });
    }
    if (open.length >= perRealm) throw new Refusal("plan_board_full", { limit: perRealm });
    await ctx.checkFairShare(
      open.map((each) => each.author),
      perRealm,
    );

    const plan: Plan = { id, title, at, author, status: "open", ...ballot };
    ctx.put(boards, BOARD, { last: id, open: [...open, { id, author }] });
    savePlan(ctx, plan);
    setTimers(ctx, plan);
    return { id };
  },
});

export const editPlan = command({
  name: "edit_plan",
  summary:
    "Changes one's own plan. Its people are told of a new time, or of a change to their option.",
  route: "PUT /v1/players/{id}/plans/{plan}",
  access: "self",
  input: Details.partial().extend({ plan: PlanId }),
  async run(ctx, { plan: id, title, time, zone, options }) {
    const old = await ownPlan(ctx, id);
    const at = time === undefined ? old.at : instantOf(ctx, time, zone);
    const ballot = options && unwrap(setOptions(old, options, isRespelling));
    let plan = { ...old, ...ballot, title: title ?? old.title, at };
    if (at !== old.at) {
      // Each move sends everyone a message, so moves cannot follow each other without a pause.
      await ctx.useCooldown("move_plan", ctx.settings(meetupSettings).plans.moveSeconds);
      setTimers(ctx, plan);
      plan = tellOfChange(ctx, plan, "plan_moved", peopleOf(plan));
    }
    plan = tellOfChange(ctx, plan, "plan_changed", affectedBy(old, plan));
    if (title ?? time ?? options) savePlan(ctx, plan);
    return {};
  },
});

export const cancelPlan = command({
  name: "cancel_plan",
  summary: "Cancels one's own plan, and tells its people.",
  route: "DELETE /v1/players/{id}/plans/{plan}",
  access: "self",
  whileFrozen: true,
  input: z.strictObject({ plan: PlanId }),
  async run(ctx, { plan: id }) {
    const plan = await ownPlan(ctx, id);
    const told = tellOfChange(ctx, plan, "plan_cancelled", peopleOf(plan));
    await closePlan(ctx, { ...told, status: "cancelled" });
    const message = { key: "plan.cancelled", params: { title: plan.title }, tag: topicOf(id) };
    for (const player of peopleOf(plan).filter((each) => each !== plan.author)) {
      await leaveMessage(ctx, player, message);
    }
    return {};
  },
});

export const answerPlan = command({
  name: "answer_plan",
  summary: "Picks one of a plan's options, or drops it.",
  route: "PUT /v1/players/{id}/plans/{plan}/options/{option}",
  access: "self",
  input: z.strictObject({ plan: PlanId, option: PlanId, chosen: z.boolean() }),
  async run(ctx, { plan: id, option, chosen }) {
    const plan = await openPlan(ctx, id);
    const { people } = ctx.settings(meetupSettings).plans;
    const options = unwrap(choose(plan.options, { option, player: ctx.player, chosen }, people));
    const others = peopleOf(plan);
    if (chosen && !others.includes(ctx.player)) await ctx.checkFairShare(others, people);
    if (options !== plan.options) savePlan(ctx, { ...plan, options });
    return {};
  },
});
