import { z } from "zod";
import type { Bounds } from "./events.ts";

export const PLAYER_KINDS = ["casual", "regular", "grinding"] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

/** A simulated day has this many moments at which players come. */
export const SITTINGS_PER_DAY = 6;

const Chance = z.number().min(0).max(1);
const Bounded = z.number().min(-1e15).max(1e15);
const Rate = z.number().min(0).max(1000);
const Scalar = z.union([z.string().max(200), Bounded, z.boolean()]);

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The schema is the type.
const habits = (share: number, visitsPerDay: number, turns: number) =>
  z
    .strictObject({
      share: z.number().min(0).max(100).default(share).describe("Its weight in the population."),
      visitsPerDay: z.number().positive().max(SITTINGS_PER_DAY).default(visitsPerDay),
      turns: z
        .int()
        .min(1)
        .max(500)
        .default(turns)
        .describe("Of a built-in game, in a mean visit."),
      shopping: Chance.default(0.2).describe("The chance that a visit ends in the shop."),
    })
    .prefault({});

const Draw = z.strictObject({
  oneOf: z.array(Scalar).min(1).optional().describe("One of these."),
  weights: z.array(z.number().positive().max(1e9)).optional().describe("One for each of oneOf."),
  chance: Chance.optional().describe("How often a boolean is true."),
  mean: Bounded.optional().describe("The middle of a bell curve."),
  spread: Bounded.min(0).optional().describe("The bell curve's standard deviation."),
  min: Bounded.optional().describe("With no mean, all from min to max are equally likely."),
  max: Bounded.optional(),
});
export type Draw = z.output<typeof Draw>;

const EventRate = z.strictObject({
  perDay: z
    .union([Rate, z.partialRecord(z.enum(PLAYER_KINDS), Rate)])
    .describe("How many a player sends on average, days away included; or that for each kind."),
  fields: z.record(z.string(), Draw).default({}).describe("How each field is drawn."),
});

/** What `guildhall simulate` assumes about players. A running realm never looks at it. */
export const SimulationSchema = z
  .strictObject({
    players: z
      .strictObject({
        casual: habits(80, 0.25, 4),
        regular: habits(18, 1, 8),
        grinding: habits(2, 3, 30),
      })
      .prefault({})
      .refine((kinds) => PLAYER_KINDS.some((kind) => kinds[kind].share > 0), "every share is 0"),
    highRollers: Chance.default(0.02).describe("The share who wager by what they hold."),
    rallies: Chance.default(0.004).describe("The chance that a visit ends in a call for a party."),
    events: z.record(z.string(), EventRate).default({}),
  })
  .prefault({})
  .describe("What guildhall simulate assumes about players.");
export type Simulation = z.output<typeof SimulationSchema>;

/** Why a draw cannot fill a field of this type, if it cannot. */
export function findMisdraw(draw: Draw, type: string): string | undefined {
  const { oneOf, weights, chance, mean, spread, min, max } = draw;
  const given = Object.keys(draw).length;
  if (oneOf) {
    const fits = (value: unknown): boolean =>
      type === "integer" ? Number.isInteger(value) : typeof value === type;
    if (given > (weights ? 2 : 1)) return "only weights goes with oneOf";
    if (weights && weights.length !== oneOf.length) return "give one weight for each of oneOf";
    return oneOf.every(fits) ? undefined : `the field is of type ${type}, and a choice is not`;
  }
  if (type === "string") return "give oneOf, with the values that it takes";
  if (type === "boolean") {
    return chance !== undefined && given === 1 ? undefined : "give only chance, from 0 to 1";
  }
  const bounds = [min, max].filter((bound) => bound !== undefined);
  const isBell = mean !== undefined && spread !== undefined && given === 2 + bounds.length;
  if (!isBell && (bounds.length < 2 || given > 2)) return "give min and max, or mean and spread";
  if (type === "integer" && !bounds.every(Number.isInteger)) return "min and max must be whole";
  return (min ?? -Infinity) > (max ?? Infinity) ? "min is above max" : undefined;
}

/** How each field is drawn: as the file says but within its bounds, or else from its bounds alone. */
export function drawsOf(
  bounds: Readonly<Record<string, Bounds>>,
  written: Readonly<Record<string, Draw>>,
): Record<string, Draw> {
  const draws = { ...written };
  for (const [field, { type, min, max, oneOf }] of Object.entries(bounds)) {
    const own = written[field];
    if (own?.oneOf || own?.chance !== undefined) continue;
    if (oneOf || type === "boolean") {
      draws[field] = own ?? (oneOf ? { oneOf } : { chance: 0.5 });
      continue;
    }
    const [up, down] = type === "integer" ? [Math.ceil, Math.floor] : [Number, Number];
    draws[field] = {
      ...own,
      ...(min !== undefined && { min: Math.max(up(min), own?.min ?? -Infinity) }),
      ...(max !== undefined && { max: Math.min(down(max), own?.max ?? Infinity) }),
    };
  }
  return draws;
}
