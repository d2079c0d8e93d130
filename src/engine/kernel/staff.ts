import { z } from "zod";
import type { CommandContext, QueryContext } from "./context.ts";
import { defineDocument } from "./content.ts";
import { actorOf, type Call, type Caller, type Operation } from "./operations.ts";
import { Refusal } from "../../common/refusal.ts";
import { line } from "../../common/schemas.ts";
import { requireFullRights } from "./scopes.ts";
import { idOf, kindOf, playerKey, subjects } from "../ledger/subjects.ts";

/** From the least rights to the most. */
export const STAFF_ROLES = ["moderator", "admin", "owner"] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

export const isAtLeast = (role: StaffRole | undefined, least: StaffRole): boolean =>
  role !== undefined && STAFF_ROLES.indexOf(role) >= STAFF_ROLES.indexOf(least);

export const STAFF_LIST = "staff";

/** By the player's id. The list has owners first. */
export const staffMembers = defineDocument({
  kind: "staff_member",
  version: 1,
  schema: z
    .object({
      role: z.enum(STAFF_ROLES),
      since: z.number(),
      /** Set for a temporary role that an adapter, such as Discord, gave and will take back. */
      lent: z.boolean().optional(),
    })
    .readonly(),
  listings: ({ role }) => [[STAFF_LIST, STAFF_ROLES.length - STAFF_ROLES.indexOf(role)]],
});

export const StaffReason = line(200)
  .optional()
  .describe("Why, for the staff log. Only an API key may leave it out.");

export const STAFF_LOG = "staff_log";
export const staffLogOf = (player: string): string => `${STAFF_LOG}:${player}`;

/** By the id of the command. Both lists have the newest first. */
export const staffLog = defineDocument({
  kind: "staff_action",
  version: 1,
  schema: z.object({
    id: z.int(),
    at: z.number(),
    actor: z.string(),
    command: z.string(),
    /** The player whom it concerned. */
    player: z.string().optional(),
    /** Set on one player's copy of a line that concerned several. It is listed only under them. */
    partOf: z.int().optional(),
    reason: z.string().optional(),
    /** The rest of the input, with long texts and lists cut short. */
    input: z.record(z.string(), z.unknown()),
  }),
  listings: ({ id, player, partOf }) => [
    ...(partOf === undefined ? [[STAFF_LOG, -id] as const] : []),
    ...(player === undefined ? [] : [[staffLogOf(player), -id] as const]),
  ],
});

type Documents = Pick<QueryContext, "get">;

/** The higher of a player's stored role and the one that their edge vouches for. */
export async function roleOf(documents: Documents, caller: Caller): Promise<StaffRole | undefined> {
  if (caller.kind !== "player" || caller.noStaffRights) return undefined;
  const stored = (await documents.get(staffMembers, caller.id))?.role;
  return stored && !isAtLeast(caller.role, stored) ? stored : caller.role;
}

/**
 * Refuses a player whose role is too low for a `staff` operation. A freeze suspends every role
 * except an owner's, or nobody might be left to lift it.
 */
export async function requireRole(
  documents: Documents,
  { role: least = "admin" }: Operation,
  caller: Caller,
): Promise<void> {
  const [role, subject] = await Promise.all([
    roleOf(documents, caller),
    documents.get(subjects, playerKey(caller.id)),
  ]);
  if (!isAtLeast(role, least)) throw new Refusal("forbidden", { access: least });
  if (subject?.frozen && role !== "owner") throw new Refusal("frozen");
}

/**
 * For a command that is done against its player. Another member of staff needs a higher role than
 * theirs, and a key needs full rights.
 */
export async function requireHigherRole(ctx: QueryContext): Promise<void> {
  const { caller, player } = ctx;
  const theirs = await ctx.get(staffMembers, player);
  if (!theirs) return;
  if (caller.kind !== "player") return requireFullRights(caller);
  if (caller.id === player) return;
  const own = await roleOf(ctx, caller);
  if (!own || isAtLeast(theirs.role, own)) throw new Refusal("not_outranked");
}

const abridge = (_key: string, value: unknown): unknown =>
  typeof value === "string"
    ? value.slice(0, 200)
    : Array.isArray(value)
      ? value.slice(0, 20)
      : value;

/** Writes a `staff` command to the log, as part of that command. */
export function logStaffAction(
  ctx: CommandContext,
  command: string,
  { reason, ...rest }: Record<string, unknown>,
  { caller, player }: Call,
): void {
  if (caller.kind === "player" && reason === undefined) throw new Refusal("invalid_reason");
  ctx.put(staffLog, String(ctx.id), {
    id: ctx.id,
    at: ctx.now,
    actor: actorOf(caller),
    command,
    player,
    reason: reason as string | undefined,
    input: JSON.parse(JSON.stringify(rest, abridge)) as Record<string, unknown>,
  });
}

/**
 * Adds to a `staff` command's line of the log what its input does not tell, such as an old name.
 * The line is shown under each player among the `accounts`.
 */
export async function noteInStaffLog(
  ctx: CommandContext,
  facts: Record<string, string | number | boolean | null | undefined>,
  accounts: readonly string[] = [],
): Promise<void> {
  const action = await ctx.get(staffLog, String(ctx.id));
  if (!action) throw new Error("Only a staff command has a line in the log");
  const concerned = accounts.filter((account) => kindOf(account) === "player").map(idOf);
  const [player = action.player, ...others] = concerned;
  const line = { ...action, player, input: { ...action.input, ...facts } };
  ctx.put(staffLog, String(ctx.id), line);
  for (const other of others) {
    // A part of a command has an id of its own, which the copy needs.
    await ctx.attempt(({ id }) =>
      ctx.put(staffLog, String(id), { ...line, id, player: other, partOf: line.id }),
    );
  }
}
