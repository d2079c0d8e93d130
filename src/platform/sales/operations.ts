import { command, query, Refusal, schemas, toInstant, z } from "guildhall/sdk";
import { roleOf } from "../../engine/index.ts";
import { begin, calendarOf, finish } from "./calendar.ts";
import { deepestCut } from "./rules/discounts.ts";

export const readSale = query({
  name: "read_sale",
  summary: "Tells whether Black Friday is on. The catalog has its prices.",
  route: "GET /v1/sales",
  access: "member",
  result: z.object({
    sale: z
      .object({ endsAt: schemas.Instant, percent: z.int().describe("The deepest discount.") })
      .nullable(),
    nextAt: schemas.Instant.optional().describe(
      "When the next one starts by itself. Only staff and keys are told.",
    ),
  }),
  async run(ctx) {
    const sale = await ctx.sale();
    const isTold = ctx.caller.kind !== "player" || (await roleOf(ctx, ctx.caller));
    const calendar = isTold ? await calendarOf(ctx) : undefined;
    const nextAt = calendar?.phase === "waiting" ? calendar.startsAt : null;
    return {
      sale: sale ? { endsAt: toInstant(sale.until), percent: deepestCut(sale.prices) } : null,
      nextAt: nextAt === null ? undefined : toInstant(nextAt),
    };
  },
});

export const startSale = command({
  name: "start_sale",
  summary: "Starts Black Friday now. One that is running goes on unchanged.",
  route: "POST /v1/sales",
  access: "staff",
  input: z.strictObject({ reason: schemas.StaffReason }),
  result: z.object({
    endsAt: schemas.Instant,
    started: z.boolean().describe("False when it was running already."),
  }),
  async run(ctx) {
    const running = await ctx.sale();
    if (running) return { endsAt: toInstant(running.until), started: false };
    // The last one's time may be up before its timer has fired.
    const calendar = await calendarOf(ctx);
    if (calendar?.phase === "running") finish(ctx, calendar.endsAt);
    return { endsAt: toInstant(begin(ctx)), started: true };
  },
});

export const endSale = command({
  name: "end_sale",
  summary: "Ends Black Friday now. The wait for the next one counts from here.",
  route: "DELETE /v1/sales",
  access: "staff",
  input: z.strictObject({ reason: schemas.StaffReason }),
  async run(ctx) {
    if (!(await ctx.sale())) throw new Refusal("no_sale");
    finish(ctx, ctx.now);
    return {};
  },
});
