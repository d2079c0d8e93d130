import { findOutOfBounds, millisecondsOf, SECOND, type EventRules } from "../../engine/index.ts";
import { command, effect, playerKey, Refusal, schemas, z } from "guildhall/sdk";
import type { Content } from "guildhall/sdk";
import { requireScope, validateEvent } from "../../engine/index.ts";
import { noteReport } from "../reports/index.ts";

const BATCH_LIMIT = 500;
const TYPES_LISTED = 20;

const Report = z.strictObject({
  type: schemas.Reference,
  data: z
    .record(schemas.Reference, z.union([z.string().max(200), z.number(), z.boolean()]))
    .default({}),
});

const Batch = z.strictObject({
  events: z
    .array(Report.extend({ player: schemas.PlayerId }))
    .min(1)
    .max(BATCH_LIMIT),
});

/** `place` is where in the body the report stands. */
function checkReport(
  content: Content,
  { type, data }: z.output<typeof Report>,
  place = "",
): EventRules {
  const rules = content.reportable.has(type) && content.eventRules.get(type);
  if (!rules) {
    const known = [...content.reportable].slice(0, TYPES_LISTED).join(", ") || "–";
    throw new Refusal("invalid_event", { type, known });
  }
  const problem = validateEvent(rules.fields, data) ?? findOutOfBounds(rules, data);
  if (problem) {
    throw new Refusal("invalid_input", { ...problem, field: `${place}data.${problem.field}` });
  }
  return rules;
}

export const reportEvent = command({
  name: "report_event",
  summary: "Reports an event of a maker's own game. It needs a key, unless it is `from: player`.",
  route: "POST /v1/players/{id}/events",
  access: "self",
  scope: "events",
  input: Report,
  async run(ctx, report) {
    requireScope(ctx.caller, "events");
    if (
      ctx.caller.kind === "player" &&
      ctx.content.eventRules.get(report.type)?.from !== "player"
    ) {
      throw new Refusal("forbidden", { of: "event", access: "key", type: report.type });
    }
    const rules = checkReport(ctx.content, report);
    const { cost, cooldown } = rules;
    const reason = `event:${report.type}`;
    if (cooldown) await ctx.useCooldown(reason, millisecondsOf(cooldown) / SECOND);
    await ctx.charge(cost, { reason });
    if (rules.from === "player") await noteReport(ctx, report.type, rules, report.data);
    ctx.emit(report.type, report.data);
    return {};
  },
});

/** A command, so that an idempotency key stands for the whole batch before any of it counts. */
export const acceptBatch = command({
  name: "accept_event_batch",
  summary: "Refuses a batch that has a malformed event or an unknown player.",
  access: "key",
  scope: "events",
  input: Batch,
  async run(ctx, { events }) {
    events.forEach((event, index) => checkReport(ctx.content, event, `events.${index}.`));
    const keys = [...new Set(events.map(({ player }) => playerKey(player)))];
    const stranger = keys[(await ctx.subjects(keys)).indexOf(undefined)];
    if (stranger) await ctx.subject(stranger);
    return {};
  },
});

const Counted = z.object({
  player: z.string(),
  balances: schemas.Amounts.describe(
    "The player's balances after the event. Empty if it was refused.",
  ),
  unlocked: z.array(z.string()),
  refused: z.string().nullable().describe("The code, if the rules refused this event."),
});

export const reportEvents = effect({
  name: "report_events",
  summary: `Reports up to ${BATCH_LIMIT} events, of any players, which count in order.`,
  route: "POST /v1/events",
  access: "key",
  scope: "events",
  input: Batch,
  result: z.object({ data: z.array(Counted).describe("One for each event.") }),
  async run(ctx, batch) {
    await ctx.call(acceptBatch, batch);
    // Each is its player's own command, as if reported singly. Queued at once, they share a commit.
    const counting = batch.events.map(async ({ player, ...report }) => {
      try {
        const { balances, unlocked } = await ctx.call(reportEvent, report, { player });
        return { player, balances, unlocked, refused: null };
      } catch (error) {
        if (!(error instanceof Refusal) || error.code === "busy") throw error;
        return { player, balances: {}, unlocked: [], refused: error.code };
      }
    });
    return { data: await Promise.all(counting) };
  },
});
