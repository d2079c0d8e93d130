import type { CommandContext } from "guildhall/sdk";

/** Does some work, and gives the achievements that it earned the guild. */
export async function earnedBy(
  ctx: CommandContext,
  key: string,
  work: () => Promise<void> | void,
): Promise<string[]> {
  const before = await ctx.unlocks(key);
  await work();
  await ctx.settle();
  return Object.keys(await ctx.unlocks(key)).filter((id) => !(id in before));
}
