import { z } from "zod";
import { idOf, matchKey, nearest, plainText, PlayerId, playerKey, query } from "../engine/index.ts";
import {
  currenciesInUse,
  Refusal,
  type Currency,
  type QueryContext,
  type Text,
} from "../engine/index.ts";
import { parseAmount, type Amount } from "../i18n/index.ts";
import type { Chat, Choice, Param } from "./commands.ts";
import { friendCodes, ownerOfFriendCode } from "./friend-codes.ts";
import { defaultPlayerOf, followLinks } from "./identities.ts";
import { unquote } from "./parse.ts";

const OFFER_LIMIT = 5;
const MATCH_LIMIT = 8;

/** An argument that could not be understood, with what may have been meant. */
export class ArgumentError extends Refusal {
  readonly choices: readonly Choice[];

  constructor(code: string, text: string, choices: readonly Choice[] = []) {
    super(code, { text: [...text].slice(0, 60).join("") });
    this.choices = choices.slice(0, OFFER_LIMIT);
  }
}

export const isAmbiguous = ({ code }: ArgumentError): boolean => code === "invalid_ambiguous";

export const optional = <T>(param: Param<T>): Param<T | undefined> => ({
  ...param,
  optional: true,
});

/** An argument that only buttons fill in, such as the turn that they were drawn for. */
export const internal = <T>(param: Param<T>): Param<T | undefined> => ({
  ...optional(param),
  internal: true,
});

/** Any words, as they were typed. */
export const phrase = (): Param<string> => ({ phrase: true, read: (_chat, text) => text });

const isWhole = (word: string): boolean => /^\d{1,15}$/.test(plainText(word));

export const wholeNumber = (): Param<number> => ({
  kind: "integer",
  fits: isWhole,
  read(_chat, text) {
    if (!isWhole(text)) throw new ArgumentError("invalid_number", text);
    return Number(plainText(text));
  },
});

/** Such as `500`, `1,000`, `2.5k`, `half` or `all`. */
export const amount = (): Param<Amount> => ({
  read(_chat, text) {
    const parsed = parseAmount(text);
    if (parsed === undefined) throw new ArgumentError("invalid_amount", text);
    return parsed;
  },
});

/** Such as `500`, `2.5k` or `0`, where there is no balance to take half or all of. */
export const exactAmount = (): Param<number> => ({
  read(_chat, text) {
    const parsed = plainText(text) === "0" ? 0 : parseAmount(text);
    if (typeof parsed !== "number") throw new ArgumentError("invalid_number", text);
    return parsed;
  },
});

export interface Option {
  readonly id: string;
  readonly name: Text;
  readonly aliases?: readonly string[];
}

const spellingsOf = ({ id, name, aliases = [] }: Option): string[] => [
  id,
  ...Object.values(name),
  ...aliases,
];

/** One of a list, by its id or its name in any language. A near miss is offered, never assumed. */
export function choice<T extends Option>(
  optionsOf: (chat: Chat) => Promise<Iterable<T>> | Iterable<T>,
): Param<T> {
  const offer = ({ t }: Chat, options: T[]): Choice[] =>
    options.map(({ id, name }) => ({ value: id, label: name[t.locale] }));
  return {
    phrase: true,
    isName: true,
    async read(chat, text) {
      const options = [...(await optionsOf(chat))];
      const typed = matchKey(text);
      const byId = options.find(({ id }) => id === plainText(unquote(text)));
      const named = options.filter((option) => spellingsOf(option).map(matchKey).includes(typed));
      const found = byId ?? (named.length === 1 ? named[0] : undefined);
      if (found) return found;
      if (named.length > 1) throw new ArgumentError("invalid_ambiguous", text, offer(chat, named));
      throw new ArgumentError(
        "unknown_choice",
        text,
        offer(chat, nearest(text, options, spellingsOf)),
      );
    },
    suggest: async (chat, text) =>
      offer(chat, nearest(text, [...(await optionsOf(chat))], spellingsOf)),
  };
}

/** Typed, it takes one word, and so needs no `|` before a phrase. */
export const oneWord = <T>(param: Param<T>): Param<T> => ({ ...param, phrase: false });

/** A realm may give one currency a name that is another's id. The name then wins. */
export function currency(): Param<Option> {
  const all = choice(({ content }) => content.currencies.values());
  const offered = choice(({ content }) => currenciesInUse(content));
  const named = ({ content }: Chat, text: string): Currency | undefined =>
    currenciesInUse(content).find(({ name, singular = "" }) =>
      [...Object.values(name), singular].some((each) => each && matchKey(each) === matchKey(text)),
    );
  return {
    ...oneWord(all),
    read: (chat, text) => named(chat, text) ?? all.read(chat, text),
    suggest: async (chat, text) =>
      ((await offered.suggest?.(chat, text)) ?? []).map(({ value, label }) => ({
        label,
        value: (named(chat, value)?.id ?? value) === value ? value : label,
      })),
  };
}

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

async function describe(ctx: QueryContext, ids: string[]): Promise<Match[]> {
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
  return describe(ctx, [...ids].slice(0, MATCH_LIMIT));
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
    return { found: ids.length > 1 ? await describe(ctx, ids) : called, isGuess: false };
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
