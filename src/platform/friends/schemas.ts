import { schemas, z } from "guildhall/sdk";
import { RELATIONS } from "./rules/circle.ts";

export const IdOrCode = schemas.line(512).describe("A player's id, or their friend code.");
export const Other = z.strictObject({ player: IdOrCode });

export const Person = z.object({
  id: z.string(),
  name: z.string(),
  level: z.int(),
  equipped: z.record(z.string(), z.string()),
  image: z.string().optional(),
  code: z.string().optional().describe("Their friend code, once they have one."),
  relation: z.enum(RELATIONS).describe("`sent` and `received` are requests that wait."),
});
export type Person = z.output<typeof Person>;

export const TiedPerson = Person.extend({ since: schemas.Instant });
export type TiedPerson = z.output<typeof TiedPerson>;
