import { command, Nothing, paging, query, schemas, toInstant, z } from "guildhall/sdk";
import type { Command, CommandContext, QueryContext } from "guildhall/sdk";
import { isTimerDue, saleRunOf, type RecurringSale } from "../../engine/index.ts";

const TIMER = "recurring_sales";

const SaleView = z.object({
  id: z.string(),
  name: z.string(),
  percent: z.int(),
  running: z.boolean(),
  startsAt: schemas.Instant,
  endsAt: schemas.Instant,
  items: z.array(z.string()),
  slots: z.array(z.string()),
});
export type SaleView = z.output<typeof SaleView>;

/** The data of `sale_started`. */
export interface RunStarted {
  sale: string;
  percent: number;
  endsAt: string;
}

function viewSale({ content, now, locale }: QueryContext, sale: RecurringSale): SaleView {
  const { startsAt, endsAt } = saleRunOf(content, sale, now);
  return {
    ...sale,
    name: sale.name[locale],
    percent: sale.percentOff,
    running: startsAt <= now,
    startsAt: toInstant(startsAt),
    endsAt: toInstant(endsAt),
  };
}

export const readRecurringSales = query({
  name: "read_recurring_sales",
  summary: "Lists the sales that keep a schedule, each with the run that is on, or else its next.",
  route: "GET /v1/sales/recurring",
  access: "member",
  input: paging.Request,
  result: paging.pageOf(SaleView),
  run(ctx, page) {
    const sales = [...ctx.content.sales.values()].map((sale) => viewSale(ctx, sale));
    return paging.paginate(
      sales.sort((a, b) => a.startsAt.localeCompare(b.startsAt)),
      page,
    );
  },
});

/** Prices follow the clock by themselves. The timer only tells the realm. */
function awaitNextRun(ctx: CommandContext): void {
  const { content, now } = ctx;
  const starts = [...content.sales.values()].map((sale) => {
    const { startsAt, endsAt } = saleRunOf(content, sale, now);
    return startsAt > now ? startsAt : saleRunOf(content, sale, endsAt).startsAt;
  });
  if (starts.length === 0) return ctx.cancel(TIMER);
  const at = Math.min(...starts);
  ctx.schedule(TIMER, { at, command: announceRuns, input: { since: at } });
}

/** A timer that is due may be what has opened the realm. It sets the next one itself. */
export async function openRuns(ctx: CommandContext): Promise<void> {
  if (!(await isTimerDue(ctx, TIMER))) awaitNextRun(ctx);
}

const Since = z.strictObject({ since: z.number() });

export const announceRuns: Command<typeof Since, typeof Nothing, undefined> = command({
  name: "announce_recurring_sales",
  summary: "Tells the realm of the recurring sales that have just begun.",
  access: "system",
  input: Since,
  run(ctx, { since }) {
    for (const sale of ctx.content.sales.values()) {
      const { startsAt, endsAt } = saleRunOf(ctx.content, sale, ctx.now);
      if (startsAt < since || startsAt > ctx.now) continue;
      const news: RunStarted = {
        sale: sale.id,
        percent: sale.percentOff,
        endsAt: toInstant(endsAt),
      };
      ctx.notify(null, "sale_started", news);
    }
    awaitNextRun(ctx);
    return {};
  },
});
