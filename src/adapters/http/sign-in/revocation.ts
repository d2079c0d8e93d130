// Which of a player's tokens have ended. It is part of their login, which each request reads anyway.
import { z } from "zod";
import { SECOND } from "../../../engine/index.ts";

/** So that a login stays small however often its player signs out. */
const LISTED_LIMIT = 50;

export const TokenFacts = z.object({
  id: z.string(),
  epoch: z.int(),
  /** In seconds since 1970. A guest's token has none. */
  exp: z.number().optional(),
});
export type TokenFacts = z.output<typeof TokenFacts>;

export const Revocations = z.object({
  /** A token works only while its epoch equals this. */
  epoch: z.int(),
  /** The tokens of this epoch that were signed out one by one. */
  ended: z.array(TokenFacts.omit({ epoch: true })).optional(),
  /** Every token that expires by this time has ended. It stands for those that the list dropped. */
  endedUpTo: z.number().optional(),
});
export type Revocations = z.output<typeof Revocations>;

export const isSignedOut = (token: TokenFacts, { ended, endedUpTo = 0 }: Revocations): boolean =>
  (token.exp ?? Infinity) <= endedUpTo || (ended?.some(({ id }) => id === token.id) ?? false);

export const isInForce = (token: TokenFacts, revocations: Revocations): boolean =>
  token.epoch === revocations.epoch && !isSignedOut(token, revocations);

export function withSignedOut(
  before: Revocations,
  { id, exp }: TokenFacts,
  now: number,
): Revocations {
  const all = [...(before.ended ?? []), { id, exp }];
  const expiries = all.flatMap((token) => token.exp ?? []).sort((a, b) => b - a);
  const endedUpTo = expiries[LISTED_LIMIT] ?? before.endedUpTo;
  const listedFrom = Math.max(endedUpTo ?? 0, now / SECOND);
  const ended = all.filter((token) => (token.exp ?? Infinity) > listedFrom);
  return { epoch: before.epoch, ended, endedUpTo };
}
