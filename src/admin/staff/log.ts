import { effect, paging, playerKey, query, schemas, toInstant, z } from "guildhall/sdk";
import type { Params, Translator } from "guildhall/sdk";
import { STAFF_LOG, staffLog, staffLogOf } from "../../engine/index.ts";
import { translatorOf } from "../../i18n/index.ts";
import { sayChange } from "../settings/index.ts";
import { partiesOf, Party } from "./names.ts";

const Wanted = paging.Request.extend({
  player: schemas.PlayerId.optional().describe("Only what concerned this player."),
});

const Action = z.object({
  id: z.int(),
  at: schemas.Instant,
  actor: Party,
  command: z.string(),
  player: Party.nullable(),
  input: z.record(z.string(), z.unknown()),
  reason: z.string().nullable(),
});

const readActions = query({
  name: "read_staff_actions",
  summary: "Reads the staff log as it is stored, with names.",
  access: "staff",
  role: "moderator",
  input: Wanted,
  result: paging.pageOf(Action),
  async run(ctx, { player, ...page }) {
    const list = player === undefined ? STAFF_LOG : staffLogOf(player);
    const { data, next } = await ctx.listPage(staffLog, list, page);
    const keys = data.flatMap(({ actor, player }) => [actor, playerKey(player ?? "")]);
    const partyOf = await partiesOf(ctx, keys);
    const actions = data.map((action) => ({
      ...action,
      at: toInstant(action.at),
      actor: partyOf(action.actor),
      player: action.player === undefined ? null : partyOf(playerKey(action.player)),
      reason: action.reason ?? null,
    }));
    return { data: actions, next };
  },
});

/** What a line adds to its command's own message. */
const Remarks = z.object({
  skipped: z.int().catch(0),
  skippedIds: z.array(z.string()).catch([]),
  withRewards: z.boolean().catch(false),
});

function remarksOn(t: Translator, input: unknown): string[] {
  const { skipped, skippedIds, withRewards } = Remarks.parse(input);
  const ids = [
    ...skippedIds.map((id) => t.isolate(id)),
    ...(skipped > skippedIds.length ? ["…"] : []),
  ];
  return [
    ...(skipped > 0 ? [t.say("staff.skipped", { skipped, ids: ids.join(", ") })] : []),
    ...(withRewards ? [t.say("staff.with_rewards")] : []),
  ];
}

/**
 * The message `staff_log.<command>`, given the input and `player`. A command that has none, such
 * as a maker's own, is shown by its name and its input.
 */
function sayAction(t: Translator, { command, player, input }: z.output<typeof Action>): string {
  const fields = Object.entries(input).map(([name, value]): [string, Params[string]] => [
    name,
    typeof value === "number" || typeof value === "string" ? value : JSON.stringify(value),
  ]);
  const whom = player ? { player: player.name ?? player.id } : undefined;
  try {
    return t.say(`staff_log.${command}`, { ...Object.fromEntries(fields), ...whom });
  } catch {
    // The message is missing, or asks for a field that this line was written without.
    const all = [...Object.entries(whom ?? {}), ...fields];
    const details = all.map(([name, value]) => `${name}: ${value}`).join(", ");
    return command.replaceAll("_", " ") + (details && ` (${details})`);
  }
}

export const readStaffLog = effect({
  name: "read_staff_log",
  summary: "Lists what staff have done, and why, newest first.",
  route: "GET /v1/staff/log",
  access: "staff",
  role: "moderator",
  input: Wanted,
  result: paging.pageOf(Action.extend({ line: z.string().describe("What was done, in words.") })),
  async run(ctx, wanted) {
    const t = translatorOf(ctx);
    const { data, next } = await ctx.call(readActions, wanted);
    const lineOf = (action: (typeof data)[number]): string =>
      [
        sayChange(t, ctx.content, action) ?? sayAction(t, action),
        ...remarksOn(t, action.input),
      ].join(" · ");
    return { data: data.map((action) => ({ ...action, line: lineOf(action) })), next };
  },
});
