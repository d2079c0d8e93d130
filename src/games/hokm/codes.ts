import { pick, type CommandContext, type DocumentType } from "guildhall/sdk";

/** None that is easily taken for another when read out. */
const SYMBOLS = [..."ABCDEFGHJKMNPQRSTUVWXYZ23456789"];

/** A random id that no document of a kind has. */
export async function freshCode(
  ctx: CommandContext,
  kind: DocumentType,
  length: number,
): Promise<string> {
  for (;;) {
    const code = Array.from({ length }, () => pick(ctx.random, SYMBOLS)).join("");
    if ((await ctx.get(kind, code)) === undefined) return code;
  }
}
