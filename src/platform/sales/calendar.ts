import type { Item, Price } from "guildhall/sdk";
import { between, command, defineDocument, find, HOUR, Nothing, SECOND } from "guildhall/sdk";
import { seededRandom, settingsOf, timesAt, toInstant, z, type Command } from "guildhall/sdk";
import type { CommandContext, Content, ContentProblem, QueryContext } from "guildhall/sdk";
import { pricesOf } from "../../engine/index.ts";
import { broadcast } from "../push/index.ts";
import { findRoundTrips } from "../shop/index.ts";
import { deepestCut, drawPrices } from "./rules/discounts.ts";
import { saleSettings } from "./settings.ts";

/** Names the calendar, its one timer, and the topic of its pushes. */
const BLACK_FRIDAY = "black_friday";
/** For this long, the end of a sale is still news. */
export const END_IS_NEWS = HOUR;

const Calendar = z.discriminatedUnion("phase", [
  z.object({ phase: z.literal("waiting"), since: z.number(), startsAt: z.number().nullable() }),
  z.object({ phase: z.literal("running"), endsAt: z.number() }),
]);
type Calendar = z.output<typeof Calendar>;

export const calendars = defineDocument({
  kind: "sale_calendar",
  version: 1,
  correctClock: timesAt({ instants: ["since", "startsAt", "endsAt"] }),
  schema: Calendar,
});

export const calendarOf = (ctx: QueryContext): Promise<Calendar | undefined> =>
  ctx.get(calendars, BLACK_FRIDAY);

/** The data of `black_friday_start`. */
export interface SaleStarted {
  endsAt: string;
  /** The deepest discount. */
  percent: number;
}

/** The data of `black_friday_end`. */
export interface SaleEnded {
  endedAt: string;
}

/** The timer always follows the calendar, so the two cannot disagree. */
function keep(ctx: CommandContext, calendar: Calendar): void {
  ctx.put(calendars, BLACK_FRIDAY, calendar);
  const at = calendar.phase === "running" ? calendar.endsAt : calendar.startsAt;
  if (at === null) ctx.cancel(BLACK_FRIDAY);
  else ctx.schedule(BLACK_FRIDAY, { at, command: turnCalendar, input: {} });
}

/** A moment that was drawn before stands for as long as the settings allow it. */
function wait(ctx: CommandContext, since: number, drawn: number | null = null): void {
  const { automatic, gapSeconds } = ctx.settings(saleSettings);
  const [first, last] = [since + gapSeconds.least * SECOND, since + gapSeconds.most * SECOND];
  const stands = drawn !== null && drawn >= first && drawn <= last;
  const startsAt = automatic ? (stands ? drawn : between(ctx.random, first, last)) : null;
  keep(ctx, { phase: "waiting", since, startsAt });
}

/** A sale that starts late, after the server was down, still has its whole length. */
export function begin(ctx: CommandContext): number {
  const terms = ctx.settings(saleSettings);
  find(ctx.content.currencies, "currency", terms.currency);
  const stock = [...ctx.content.items.values()]
    .filter(({ slot }) => terms.slots.includes(slot))
    .map((item) => ({ id: item.id, usual: pricesOf(item) }));
  const prices = drawPrices(stock, terms, ctx.random);
  const until = ctx.now + terms.lengthSeconds * SECOND;
  ctx.setSale({ until, prices });
  keep(ctx, { phase: "running", endsAt: until });

  const percent = deepestCut(prices);
  ctx.notify(null, "black_friday_start", {
    endsAt: toInstant(until),
    percent,
  } satisfies SaleStarted);
  const words = { title: "sales.started", body: "sales.pitch", params: { percent } };
  broadcast(ctx, BLACK_FRIDAY, { ...words, path: "/shop", until });
  return until;
}

export function finish(ctx: CommandContext, endedAt: number): void {
  ctx.setSale(undefined);
  wait(ctx, endedAt);
  ctx.notify(null, "black_friday_end", { endedAt: toInstant(endedAt) } satisfies SaleEnded);
  const words = { title: "sales.ended", body: "sales.farewell", params: {} };
  broadcast(ctx, BLACK_FRIDAY, { ...words, path: "/", until: endedAt + END_IS_NEWS });
}

export const turnCalendar: Command<typeof Nothing, typeof Nothing, undefined> = command({
  name: "turn_sale_calendar",
  summary: "Starts or ends Black Friday when its moment has come.",
  access: "system",
  async run(ctx) {
    const calendar = await calendarOf(ctx);
    if (calendar?.phase === "running") finish(ctx, calendar.endsAt);
    else begin(ctx);
    return {};
  },
});

export async function openCalendar(ctx: CommandContext): Promise<void> {
  const calendar = await calendarOf(ctx);
  if (calendar?.phase !== "running") wait(ctx, calendar?.since ?? ctx.now, calendar?.startsAt);
}

export function findFaults(ctx: QueryContext): string[] {
  const { currency } = ctx.settings(saleSettings);
  if (ctx.content.currencies.has(currency)) return [];
  return [`settings.sales.currency is "${currency}", which does not exist, so no sale can start`];
}

/** An item's prices at the deepest cut that could be drawn. */
export function deepestPrices(content: Content): (item: Item) => Price[] {
  const terms = settingsOf(content, saleSettings);
  const deepest = { ...terms, percentOff: { ...terms.percentOff, least: terms.percentOff.most } };
  return (item) => {
    const stock = terms.slots.includes(item.slot) ? [{ id: item.id, usual: pricesOf(item) }] : [];
    return Object.values(drawPrices(stock, deepest, seededRandom(1)));
  };
}

/** No consumable may pay back more than it costs at the deepest cut. */
export const checkDeepestCuts = (content: Content): ContentProblem[] =>
  findRoundTrips(content, deepestPrices(content));
