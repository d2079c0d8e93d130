// An event is declared by its fields alone, or in a long form with bounds, a cost and a cooldown.
import { z } from "zod";
import { Cost } from "./bundles.ts";
import { Duration } from "./durations.ts";
import { Scalar } from "./parts.ts";

const FieldType = z.enum(["integer", "number", "string", "boolean"]);
export type EventFields = Record<string, z.output<typeof FieldType>>;

const Bounds = z.strictObject({
  type: FieldType.optional().describe("Left out, it is the type of the values in oneOf."),
  min: z.number().optional(),
  max: z.number().optional(),
  oneOf: z.array(Scalar).min(1).optional(),
});
export type Bounds = z.output<typeof Bounds>;

const LongForm = z
  .strictObject({
    from: z
      .enum(["key", "player"])
      .optional()
      .describe("With player, a player's own token may report it too, and lie within its bounds."),
    fields: z.record(z.string(), z.union([FieldType, Bounds])).optional(),
    cost: Cost.optional().describe("What the player pays for each one that is reported."),
    cooldown: Duration.optional().describe("The least time between two of one player's."),
  })
  // With none of these keys the short form was meant, and its mistakes are the ones to report.
  .refine(
    ({ from, fields, cost, cooldown }) => (from ?? fields ?? cost ?? cooldown) !== undefined,
    {
      abort: true,
      when: () => true,
    },
  );

export interface EventRules {
  readonly fields: EventFields;
  readonly bounds: Readonly<Record<string, Bounds>>;
  readonly cost: Cost;
  readonly cooldown?: string;
  readonly from?: "key" | "player";
}

function typeOf({ type, oneOf = [] }: Bounds): EventFields[string] {
  if (type) return type;
  if (oneOf.length > 0 && oneOf.every(Number.isInteger)) return "integer";
  return FieldType.safeParse(typeof oneOf[0]).data ?? "number";
}

function rulesOf({ fields = {}, cost = {}, ...more }: z.output<typeof LongForm>): EventRules {
  const [types, bounds]: [EventFields, Record<string, Bounds>] = [{}, {}];
  for (const [name, field] of Object.entries(fields)) {
    types[name] = typeof field === "string" ? field : typeOf(field);
    if (typeof field !== "string") bounds[name] = field;
  }
  return { fields: types, bounds, cost, ...more };
}

export const EventDefinition = z.union([
  z.record(z.string(), FieldType).transform((fields) => rulesOf({ fields })),
  LongForm.transform(rulesOf),
]);
