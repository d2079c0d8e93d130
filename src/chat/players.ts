// Finding the player whom some typed words name.
import { z } from "zod";
import { idOf, matchKey, plainText, PlayerId, playerKey, query } from "../engine/index.ts";
import type { QueryContext } from "../engine/index.ts";
import type { Param } from "./commands.ts";
import { friendCodes, ownerOfFriendCode } from "./friend-codes.ts";
import { defaultPlayerOf, followLinks } from "./identities.ts";
import { ArgumentError, OFFER_LIMIT } from "./params.ts";
import { unquote } from "./parse.ts";

const MATCH_LIMIT = 8;

/** The ids that a text may stand for: a mention, an id, or the bare id of a Discord member. */
export function playerIdsIn(ctx: QueryContext, text: string): Promise<string[]> {
  const word = unquote(text.replace(/\p{Default_Ignorable_Code_Point}/gu, "")).replace(/^@/, "");
  const [, mentioned, bare] = /^(?:<@!?(\d{1,20})>|(\d{1,20}))$/.exec(plainText(word)) ?? [];
  const member = mentioned ?? bare;
  const ids = member === undefined ? [word] : [word, defaultPlayerOf(member)];
  return followLinks(
    ctx,
    ids.filter((id) => PlayerId.safeParse(id).success),
  );
}

/** The player whom a mention, an id or a friend code names, if there is one. */
export async function playerWithIdOrCode(
  ctx: QueryContext,
  text: string,
): Promise<string | undefined> {
  const candidates = await playerIdsIn(ctx, text);
  const known = await ctx.subjects(candidates.map(playerKey));
  return candidates.find((_id, index) => known[index]) ?? ownerOfFriendCode(ctx, text);
}

/** The player with a mention, an id or a friend code, or else those whose name looks like the text. */
export async function playersCalled(
  ctx: QueryContext,
  text: string,
): Promise<{ id: string; name: string }[]> {
  const exact = await playerWithIdOrCode(ctx, text);
  let keys = exact ? [playerKey(exact)] : await ctx.named("player", text, OFFER_LIMIT);
  // In a name that is all punctuation, quotes and an @ count.
  const bare = unquote(text).replace(/^@/, "");
  if (keys.length === 0 && bare !== text) keys = await ctx.named("player", bare, OFFER_LIMIT);
  const players = await ctx.subjects(keys);
  return keys.map((key, index) => ({ id: idOf(key), name: players[index]?.name ?? "" }));
}

const Match = z.object({ id: z.string(), name: z.string(), code: z.string().optional() });
type Match = z.output<typeof Match>;

async function matchesOf(ctx: QueryContext, ids: string[]): Promise<Match[]> {
  const players = await ctx.subjects(ids.map(playerKey));
  const codes = await ctx.getMany(friendCodes, ids);
  return ids.map((id, at) => ({ id, name: players[at]?.name ?? "", code: codes[at] }));
}

/**
 * A few players to choose from, each with their friend code: those whom the text names, then those
 * whose name begins with it or holds it. Show them, and never act on one unasked.
 */
export async function playersMatching(ctx: QueryContext, text: string): Promise<Match[]> {
  const ids = new Set((await playersCalled(ctx, text)).map(({ id }) => id));
  const add = (keys: string[]): void => keys.forEach((key) => ids.add(idOf(key)));
  if (matchKey(text) !== "") {
    add((await ctx.namedFrom("player", text, { limit: MATCH_LIMIT })).data);
    if (ids.size < MATCH_LIMIT) add(await ctx.namedWith("player", text, MATCH_LIMIT));
  }
  return matchesOf(ctx, [...ids].slice(0, MATCH_LIMIT));
}

const findCalled = query({
  name: "find_players_called",
  summary: "Finds the players whom a text names, or else those whom it may mean.",
  access: "member",
  input: z.strictObject({ text: z.string() }),
  result: z.object({ found: z.array(Match), isGuess: z.boolean() }),
  async run(ctx, { text }) {
    const called = await playersCalled(ctx, text);
    if (called.length === 0) return { found: await playersMatching(ctx, text), isGuess: true };
    const ids = called.map(({ id }) => id);
    return { found: ids.length > 1 ? await matchesOf(ctx, ids) : called, isGuess: false };
  },
});

/** Another player, by mention, id, friend code or name. For part of a name, choices are offered. */
export const player = (): Param<{ id: string; name: string }> => ({
  kind: "player",
  phrase: true,
  isName: true,
  async read(chat, text) {
    const { found, isGuess } = await chat.call(findCalled, { text });
    if (!isGuess && found.length === 1 && found[0]) return found[0];
    const choices = found.map(({ id, name, code }) => {
      // An id means little to a player, so it shows only where nothing else tells two apart.
      const isShared = found.some((other) => other.id !== id && other.name === name);
      return { value: id, label: code || isShared ? `${name} (${code ?? id})` : name };
    });
    throw new ArgumentError(isGuess ? "unknown_name" : "invalid_ambiguous", text, choices);
  },
});
