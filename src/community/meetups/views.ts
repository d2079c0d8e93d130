import { FORMER_PLAYER, HOUR, paging, playerKey, query, schemas, toInstant } from "guildhall/sdk";
import { unwrap, z, type QueryContext } from "guildhall/sdk";
import { findPlan, PLAN_LIST, PlanId, plans, Status, statusOf, type Plan } from "./plans.ts";
import { comingTo, peopleOf } from "./rules/plan.ts";
import { readTime } from "./time/read.ts";

const NAMED = 15;
const LISTED = 300;
/** A plan stays on the list while it is likely to be under way. */
const LISTED_AFTER = 2 * HOUR;

export const TypedTime = z.strictObject({
  time: schemas
    .line(100)
    .describe("Such as `friday 8pm`, `in 2h`, `2030-03-05 20:00 UTC+1` or ISO 8601."),
  zone: schemas
    .line(64)
    .optional()
    .describe("For a time that names none. The default is the realm's."),
});

export const Person = z.object({
  id: z.string(),
  name: z.string(),
  equipped: z.record(z.string(), z.string()),
});

const PlanView = z.object({
  id: z.int(),
  title: z.string(),
  at: schemas.Instant,
  status: Status,
  author: Person,
  people: z.int().describe("Each counts once, however many options they picked."),
  coming: z
    .int()
    .describe("The same without those who only declined, as with `❌` or `Can't come`."),
  options: z.array(
    z.object({
      id: z.int(),
      emoji: z.string(),
      label: z.string(),
      count: z.int(),
      chosen: z.boolean(),
      players: z.array(Person).describe(`The first ${NAMED}.`),
    }),
  ),
});
export type PlanView = z.output<typeof PlanView>;

export async function personsOf(
  ctx: QueryContext,
  ids: string[],
): Promise<z.output<typeof Person>[]> {
  const subjects = await ctx.subjects(ids.map(playerKey));
  return ids.map((id, index) => ({
    id,
    name: subjects[index]?.name ?? FORMER_PLAYER[ctx.locale],
    equipped: subjects[index]?.equipped ?? {},
  }));
}

async function viewOf(ctx: QueryContext, plan: Plan): Promise<PlanView> {
  const [author] = await personsOf(ctx, [plan.author]);
  const options = [];
  for (const { id, emoji, label, players: all } of plan.options) {
    const players = await personsOf(ctx, all.slice(0, NAMED));
    options.push({
      id,
      emoji,
      label,
      count: all.length,
      chosen: all.includes(ctx.player),
      players,
    });
  }
  return {
    id: plan.id,
    title: plan.title,
    at: toInstant(plan.at),
    status: statusOf(plan, ctx.now),
    author: author as PlanView["author"],
    people: peopleOf(plan).length,
    coming: comingTo(plan).length,
    options,
  };
}

export const readPlan = query({
  name: "read_plan",
  summary: "Reads a plan, with the player's own answers.",
  route: "GET /v1/players/{id}/plans/{plan}",
  access: "self",
  input: z.strictObject({ plan: PlanId }),
  result: PlanView,
  run: async (ctx, { plan }) => viewOf(ctx, await findPlan(ctx, plan)),
});

export const listPlans = query({
  name: "list_plans",
  summary: "Lists the realm's plans that are coming or have just started, the soonest first.",
  route: "GET /v1/players/{id}/plans",
  access: "self",
  input: paging.Request,
  result: paging.pageOf(PlanView),
  async run(ctx, page) {
    const after = { sort: ctx.now - LISTED_AFTER, id: "" };
    const { data: rows, next } = paging.paginate(
      await ctx.list(PLAN_LIST, { after, limit: LISTED }),
      page,
    );
    const ids = rows.map(({ id }) => id);
    const data = [];
    for (const plan of await ctx.getMany(plans, ids)) if (plan) data.push(await viewOf(ctx, plan));
    return { data, next };
  },
});

export const previewTime = query({
  name: "preview_time",
  summary: "Tells which instants a typed time can mean.",
  route: "GET /v1/plans/times",
  access: "member",
  input: TypedTime,
  result: z.object({ instants: z.array(schemas.Instant) }),
  run: (ctx, { time, zone = ctx.content.realm.timeZone }) => ({
    instants: unwrap(readTime(time, ctx.now, zone)).instants.map(toInstant),
  }),
});
