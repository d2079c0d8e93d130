import { idOf, kindOf, z, type QueryContext } from "guildhall/sdk";

/** An account, or whoever acted. */
export const Party = z.object({
  kind: z.string().describe("Such as `player`, `guild`, `mint`, `vault`, `key` or `system`."),
  id: z.string(),
  name: z.string().nullable().describe("Of a player or a guild."),
  frozen: z.boolean().optional().describe("True while staff keep the player from playing."),
});
export type Party = z.output<typeof Party>;

/** Loads the names behind keys such as `player:ann`, in one read. */
export async function partiesOf(
  ctx: QueryContext,
  keys: readonly string[],
): Promise<(key: string) => Party> {
  const distinct = [...new Set(keys)];
  const subjects = await ctx.subjects(distinct);
  const known = new Map(distinct.map((key, index) => [key, subjects[index]]));
  return (key) => {
    const { name = null, frozen } = known.get(key) ?? {};
    return { kind: kindOf(key), id: idOf(key), name, frozen };
  };
}
