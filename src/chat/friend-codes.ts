// A friend code names a player wherever one is typed. The friends feature writes these documents,
// and whatever looks for a player reads them.
import { z } from "zod";
import { defineDocument, matchKey, pick } from "../engine/index.ts";
import type { CommandContext, QueryContext } from "../engine/index.ts";

/** No vowels, so that no code spells a word, and none that is taken for another symbol. */
const LETTERS = [..."CDFGHJKMNPQRTVWXY"];
const SYMBOLS = [...LETTERS, ..."0123456789"];
const LENGTH = 8;
const MISREAD: Record<string, string> = { O: "0", I: "1", L: "1", Z: "2", S: "5", B: "8", U: "V" };

/** By player id. */
export const friendCodes = defineDocument({
  kind: "built_in_own_friend_code",
  version: 1,
  schema: z.string(),
});

/** Whose each code is. */
export const friendCodeOwners = defineDocument({
  kind: "built_in_friend_code_owner",
  version: 1,
  schema: z.string(),
});

const spell = (symbols: string[]): string => symbols.toSpliced(LENGTH / 2, 0, "-").join("");

/** The code that a text stands for, such as `K7QM-2XPD` for `k7qm zxpd` or for a link that ends in it. */
export function readFriendCode(text: string): string | undefined {
  const typed = /\/friends\/add\/([^/?#\s]+)/.exec(text)?.[1] ?? text;
  const symbols = [...matchKey(typed).replaceAll(" ", "").toUpperCase()].map(
    (symbol) => MISREAD[symbol] ?? symbol,
  );
  const isCode = symbols.length === LENGTH && symbols.every((each) => SYMBOLS.includes(each));
  return isCode ? spell(symbols) : undefined;
}

export async function ownerOfFriendCode(
  ctx: QueryContext,
  text: string,
): Promise<string | undefined> {
  const code = readFriendCode(text);
  return code && ctx.get(friendCodeOwners, code);
}

/** Gives the player a code, unless they have one. */
export async function assignFriendCode(ctx: CommandContext): Promise<string> {
  const own = await ctx.get(friendCodes, ctx.player);
  if (own) return own;
  for (;;) {
    // Each half begins with a letter, so that chat never takes one for an amount.
    const code = spell(
      Array.from({ length: LENGTH }, (_, at) =>
        pick(ctx.random, at % (LENGTH / 2) === 0 ? LETTERS : SYMBOLS),
      ),
    );
    if (await ctx.get(friendCodeOwners, code)) continue;
    ctx.put(friendCodes, ctx.player, code);
    ctx.put(friendCodeOwners, code, ctx.player);
    return code;
  }
}
