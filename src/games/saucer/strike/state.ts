import { defineDocument, timesAt, z } from "guildhall/sdk";
import { BOSSES, HAPPENINGS, MOVES, OUTCOMES, ROLES } from "./rules/terms.ts";

export const OPEN_LIST = "strike_open";

const Count = z.int().nonnegative();

export const Deeds = z.object({
  damage: Count,
  healing: Count,
  guards: Count,
  raised: Count,
  mostRaised: Count.describe("With one Revive."),
  limitBreaks: Count,
  falls: Count,
});
export type Deeds = z.output<typeof Deeds>;

const Fighter = z.object({
  id: z.string(),
  role: z.enum(ROLES),
  computer: z.boolean(),
  committed: Count,
  health: Count,
  energy: Count,
  guarding: z.boolean(),
  revival: Count,
  actedAt: z.number().nullable(),
  deeds: Deeds,
});
export type Fighter = z.output<typeof Fighter>;

export const Happening = z.object({
  number: Count.describe("Counts up through the encounter."),
  kind: z.enum(HAPPENINGS),
  who: z.string().describe("A fighter's id; for `answered` and `failed`, the move's."),
  amount: Count,
});
export type Happening = z.output<typeof Happening>;

const Telegraph = z.object({
  move: z.enum(MOVES),
  landsAt: z.number(),
  need: Count,
  /** Of the answers that are counted as they come. */
  count: Count,
  marked: z.array(z.string()),
});
export type Telegraph = z.output<typeof Telegraph>;

const Fight = z.object({
  boss: z.enum(BOSSES),
  health: Count,
  fullHealth: Count,
  gauge: z.number(),
  /** How many of the boss's moves have landed. */
  turn: Count,
  failures: Count,
  /** Null until the fight begins. */
  telegraph: Telegraph.nullable(),
  party: z.array(Fighter),
  log: z.array(Happening),
});
export type Fight = z.output<typeof Fight>;

const Encounter = z.object({
  id: z.string(),
  practice: z.boolean(),
  leader: z.string(),
  /** Of the recruiting, and then of the fight. */
  endsAt: z.number(),
  fight: Fight,
  outcome: z.enum(OUTCOMES).nullable(),
  bounties: z.array(z.object({ to: z.string(), amount: Count, xp: Count.optional() })),
  /** The encounter that this party gathers in to fight again. */
  rematch: z.string().optional(),
});
export type Encounter = z.output<typeof Encounter>;

export const encounters = defineDocument({
  kind: "strike_encounter",
  version: 1,
  correctClock: timesAt({
    instants: ["endsAt", "fight.telegraph.landsAt", "fight.party.*.actedAt"],
  }),
  schema: Encounter,
  listings: ({ id, practice, outcome }) => (practice || outcome ? [] : [[OPEN_LIST, -Number(id)]]),
});

const Career = z.object({
  /** The open encounter to which the player has committed cookies. */
  encounter: z.string().optional(),
  practice: z.string().optional(),
  /** The realm's day of the last win over each boss, which is also that of its last bounty. */
  wonOn: z.partialRecord(z.enum(BOSSES), z.int()).optional(),
});
export type Career = z.output<typeof Career>;

export const careers = defineDocument({
  kind: "strike_career",
  version: 1,
  correctClock: timesAt({ days: ["wonOn.*"] }),
  schema: Career,
});
