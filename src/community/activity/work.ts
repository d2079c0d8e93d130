import { between, command, cooldowns, memberOf, query, Refusal, roleName } from "guildhall/sdk";
import { HOUR, schemas, toInstant, z, type QueryContext } from "guildhall/sdk";
import { roleSeenAt } from "../../chat/index.ts";
import { activityIn, activitySettings, LEAST_SALARY_HOURS } from "./settings.ts";

/** The wage that anyone can earn, or one role's salary. Each has its own wait. */
interface Job {
  role: string | null;
  min: number;
  max: number;
  seconds: number;
  /** Undefined when it can be collected now. */
  readyAt: number | undefined;
}

const actionOf = (role: string | null): string => `built_in_work:${role ?? "wage"}`;

async function jobsOf(ctx: QueryContext): Promise<Job[]> {
  const { work, salaries } = ctx.settings(activitySettings);
  if (!work.on) return [];
  const [player, { roles = [] } = {}] = [await ctx.subject(), await memberOf(ctx)];
  const all = [
    { role: null, min: work.minWage, max: work.maxWage, seconds: work.cooldownSeconds },
    ...salaries
      .filter(({ role }) => roles.includes(role))
      .map(({ role, amount, hours }) => ({
        role,
        min: amount,
        max: amount,
        seconds: hours * 3600,
      })),
  ];
  return all
    .filter(({ max }) => max > 0)
    .map((job) => ({
      ...job,
      readyAt: cooldowns.readyAt(player, actionOf(job.role), job.seconds, ctx.now),
    }));
}

/**
 * Discord may never say that a role was taken away. So a salary is paid again only once its role has
 * been seen again, or someone who has lost it could go on collecting on the web.
 */
async function isConfirmed(ctx: QueryContext, role: string): Promise<boolean> {
  const paidAt = (await ctx.subject()).used[actionOf(role)];
  return paidAt === undefined || ((await roleSeenAt(ctx, role)) ?? 0) > paidAt;
}

/** Whether a surface that sees these roles should store them although they have not changed. */
export const needsRolesConfirmed = (
  { content, now }: QueryContext,
  { roles, seenAt = 0 }: { roles: readonly string[]; seenAt?: number },
): boolean =>
  Math.abs(now - seenAt) >= LEAST_SALARY_HOURS * HOUR &&
  (activityIn(content)?.salaries ?? []).some(({ role }) => roles.includes(role));

const Role = z.string().nullable().describe("The role whose salary it is; null for the wage.");

export const readWork = query({
  name: "read_work",
  summary: "Lists the wage and the salaries that a player can collect, and when.",
  route: "GET /v1/players/{id}/work",
  access: "self",
  result: z.object({
    currency: z.string(),
    jobs: z.array(
      z.object({
        role: Role,
        roleName: z.string().nullable(),
        min: z.int(),
        max: z.int(),
        seconds: z.number(),
        readyAt: schemas.Instant.nullable(),
      }),
    ),
  }),
  async run(ctx) {
    const views = (await jobsOf(ctx)).map(async ({ readyAt, ...job }) => ({
      ...job,
      roleName: (job.role && (await roleName(ctx, job.role))) ?? null,
      readyAt: readyAt === undefined ? null : toInstant(readyAt),
    }));
    return { currency: ctx.settings(activitySettings).currency, jobs: await Promise.all(views) };
  },
});

export const work = command({
  name: "collect_work_pay",
  summary: "Pays the wage, and each salary of the player's roles, whose wait is over.",
  route: "POST /v1/players/{id}/work",
  access: "self",
  result: z.object({
    currency: z.string(),
    amount: z.int(),
    paid: z.array(z.object({ role: Role, amount: z.int() })),
    nextAt: schemas.Instant.describe("When there is next something to collect."),
  }),
  async run(ctx) {
    const { currency, work } = ctx.settings(activitySettings);
    if (!work.on) throw new Refusal("work_off");
    const jobs = await jobsOf(ctx);
    if (jobs.length === 0) throw new Refusal("no_salary");
    const nextAt = Math.min(...jobs.map((job) => job.readyAt ?? ctx.now + job.seconds * 1000));
    const due = jobs.filter(({ readyAt }) => readyAt === undefined);
    if (due.length === 0) throw cooldowns.refusal("work", nextAt, ctx.now);

    const paid = [];
    for (const { role, min, max, seconds } of due) {
      if (role && !(await isConfirmed(ctx, role))) continue;
      await ctx.useCooldown(actionOf(role), seconds);
      const amount = min === max ? min : between(ctx.random, min, max);
      await ctx.give(
        { [currency]: amount },
        { reason: role ? "activity_salary" : "activity_wage" },
      );
      paid.push({ role, amount });
    }
    if (paid.length === 0) throw new Refusal("salary_unconfirmed");
    const amount = paid.reduce((sum, each) => sum + each.amount, 0);
    return { currency, amount, paid, nextAt: toInstant(nextAt) };
  },
});
