import { DAY, effect, find, query, schemas, toInstant, z, type Translator } from "guildhall/sdk";
import { dayOf, SYSTEM } from "../../engine/index.ts";
import { translatorOf } from "../../i18n/index.ts";
import { sayReason } from "../../platform/wallet/index.ts";
import { catchUp } from "./roll-up.ts";
import { addUp, growthOf, sumOf, withoutReversedImports } from "./rules/flows.ts";
import { BOOKS, books, dayId, days, EMPTY_BOOKS, QUIET_DAY, Sums } from "./state.ts";

export const LocalDate = z.string().meta({ format: "date" }).describe("In the realm's time zone.");
export const dateOf = (day: number): string => toInstant(day * DAY).slice(0, 10);

const Period = z.strictObject({
  currency: schemas.Reference,
  days: z.coerce.number<number>().int().min(2).max(366).default(30).describe("Up to today."),
});

const DayView = z.object({
  date: LocalDate,
  supply: z.number().describe("What players and guilds held at the end of the day."),
  vault: z.number().describe("What the vault held then."),
  sources: z.number().describe("What came to players and guilds from elsewhere."),
  sinks: z.number().describe("What left them."),
  active: z.int().describe("How many players earned or spent the currency."),
});

const Flows = z
  .array(z.object({ reason: z.string(), label: z.string(), amount: z.number() }))
  .describe("Over all the days, the largest first.");

export const readDays = query({
  name: "read_economy_days",
  summary: "Reads a currency's daily metrics, as far as they are rolled up.",
  access: "system",
  input: Period,
  result: z.object({ days: z.array(DayView), sources: Sums, sinks: Sums }),
  async run(ctx, { currency, days: count }) {
    find(ctx.content.currencies, "currency", currency);
    const today = dayOf(ctx.now, ctx.content.realm.timeZone).number;
    const numbers = Array.from({ length: count }, (_, back) => today - back);
    const ids = numbers.map((day) => dayId(currency, day));
    // Asked for together, they are of one moment.
    const [totals, stored] = await Promise.all([ctx.get(books, BOOKS), ctx.getMany(days, ids)]);
    const closing: Record<"supply" | "vault", Record<string, number>> = totals ?? EMPTY_BOOKS;

    const figures = withoutReversedImports(stored.map((day) => day ?? QUIET_DAY));

    // A day stores only its changes, so each one's close is worked back from today's.
    let [supply, vault] = [closing.supply[currency] ?? 0, closing.vault[currency] ?? 0];
    const rows = numbers.map((day, back) => {
      const metrics = figures[back] ?? QUIET_DAY;
      const flows = { sources: sumOf(metrics.sources), sinks: sumOf(metrics.sinks) };
      const row = { date: dateOf(day), supply, vault, ...flows, active: metrics.active };
      supply -= growthOf(metrics);
      vault -= metrics.vault;
      return row;
    });
    return {
      days: rows.reverse(),
      sources: addUp(figures.map((day) => day.sources)),
      sinks: addUp(figures.map((day) => day.sinks)),
    };
  },
});

/**
 * A reason whose own words name one item or order has other words for all of them together, or
 * else goes without the colon that would come before the name.
 */
const labelOf = (t: Translator, reason: string): string =>
  t.has(`economy.all.${reason}`)
    ? t.say(`economy.all.${reason}`)
    : sayReason(t, reason).replace(/:[\s\p{Cf}]*$/u, "");

const ranked = (t: Translator, sums: Record<string, number>): z.input<typeof Flows> =>
  Object.entries(sums)
    .map(([reason, amount]) => ({ reason, label: labelOf(t, reason), amount }))
    .sort((a, b) => b.amount - a.amount);

export const readHealth = effect({
  name: "read_economy",
  summary: "Reads a currency's supply, sources, sinks, vault and active players, by day.",
  route: "GET /v1/staff/economy",
  access: "staff",
  role: "moderator",
  input: Period,
  result: z.object({
    days: z.array(DayView).describe("The oldest first."),
    sources: Flows,
    sinks: Flows,
    growth: z.object({
      opening: z.number().describe("The supply when the first day began."),
      amount: z
        .number()
        .describe("The sources less the sinks. An import that was taken back is in neither."),
    }),
    counting: z.boolean().describe("True while many of the newest entries are yet to be counted."),
  }),
  async run(ctx, period) {
    const counting = !(await catchUp(ctx));
    const { days, sources, sinks } = await ctx.call(readDays, period, { caller: SYSTEM });
    const t = translatorOf(ctx);
    const amount = growthOf({ sources, sinks });
    const growth = { opening: (days.at(-1)?.supply ?? 0) - amount, amount };
    return { days, sources: ranked(t, sources), sinks: ranked(t, sinks), growth, counting };
  },
});
