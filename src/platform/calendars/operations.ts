import { command, find, paging, query, Refusal, schemas, toInstant } from "guildhall/sdk";
import { waitUntil, z, type Page, type PageRequest, type QueryContext } from "guildhall/sdk";
import { standingIn } from "./rules/standing.ts";
import { calendarClaims } from "./state.ts";

const CalendarView = z.object({
  id: z.string(),
  name: z.string(),
  icon: z.string(),
  days: z.array(schemas.Bundle),
  repeats: z.boolean(),
  missed: z.enum(["restart", "continue"]),
  status: z.enum(["ready", "claimed", "finished"]).describe("One that is `ready` can be claimed."),
  claimedDays: z.int().describe("How many days of this round have been claimed."),
  dayEndsAt: schemas.Instant,
});
export type CalendarView = z.output<typeof CalendarView>;

async function viewCalendars(ctx: QueryContext, page: PageRequest): Promise<Page<CalendarView>> {
  const claims = await ctx.get(calendarClaims, ctx.player);
  const all = [...ctx.content.calendars.values()].map((calendar) => ({
    ...calendar,
    ...standingIn(calendar, claims?.[calendar.id], ctx.today.number),
    name: calendar.name[ctx.locale],
    dayEndsAt: toInstant(ctx.today.endsAt),
  }));
  return paging.paginate(all, page);
}

const listing = { input: paging.Request, result: paging.pageOf(CalendarView), run: viewCalendars };

export const readCalendars = query({
  ...listing,
  name: "read_calendars",
  summary: "Lists the calendars, and where a player stands in each.",
  route: "GET /v1/players/{id}/calendars",
  access: "self",
});

export const inspectCalendars = query({
  ...listing,
  name: "inspect_calendars",
  summary: "Shows staff where a player stands in each calendar.",
  route: "GET /v1/staff/players/{id}/calendars",
  access: "staff",
  role: "moderator",
});

export const claimCalendar = command({
  name: "claim_calendar",
  summary: "Pays a calendar's next day, once in each of the realm's days.",
  route: "POST /v1/players/{id}/calendars/{calendar}/claims",
  access: "self",
  input: z.strictObject({ calendar: schemas.Reference }),
  result: z.object({ day: z.int().describe("From 1."), gained: schemas.Amounts }),
  uses: [calendarClaims],
  async run(ctx, { calendar: id }) {
    const calendar = find(ctx.content.calendars, "calendar", id);
    const claims = await ctx.get(calendarClaims, ctx.player);
    const { number: today, endsAt } = ctx.today;
    const { status, claimedDays } = standingIn(calendar, claims?.[id], today);
    if (status === "finished") {
      throw new Refusal("already_claimed", { of: "whole_calendar", calendar: id });
    }
    if (status === "claimed") {
      const wait = waitUntil(endsAt, ctx.now);
      throw new Refusal("already_claimed", { of: "calendar", calendar: id, ...wait });
    }

    const day = claimedDays + 1;
    const finished = !calendar.repeats && day === calendar.days.length;
    ctx.put(calendarClaims, ctx.player, { ...claims, [id]: { day: today, count: day, finished } });
    const gives = calendar.days[claimedDays] ?? {};
    return { day, gained: await ctx.give(gives, { reason: `calendar:${id}` }) };
  },
});
