// What the operations that give tokens share. Each of their steps is called as the server, with no
// idempotency key, so that no reply of theirs is stored for someone else to ask for.
import { hash } from "node:crypto";
import { z } from "zod";
import { DAY, PlayerView, query, readPlayer, requireFullRights } from "../../../engine/index.ts";
import { staffMembers, type Caller, type EffectContext } from "../../../engine/index.ts";
import type { Renewal } from "./logins.ts";
import { Tokens, type CheckedToken } from "./tokens.ts";

const LIFETIME = 90 * DAY;
/** A shorter idempotency key could be guessed, so it proves nothing about who sent it. */
const LEAST_KEY_LENGTH = 16;

export const Secret = z.string().min(1).max(256);
export const Token = z.object({ token: z.string() });
export const Session = Token.extend({ player: PlayerView }).meta({ title: "Session" });
export type Session = z.output<typeof Session>;

/** A player who called with a token. */
export interface TokenCaller extends Caller {
  readonly token: CheckedToken;
}

/** What is stored of an idempotency key, by which a repeat of its request is known. */
export const keyHashOf = (key: string | undefined): string | undefined =>
  key !== undefined && key.length >= LEAST_KEY_LENGTH ? hash("sha256", key) : undefined;

/** Describes a call that is about to end the token with which it was made. */
export function renewalOf({ caller, key }: EffectContext): Renewal | undefined {
  const { token } = caller as Partial<TokenCaller>;
  return token && { token: token.id, epoch: token.epoch, keyHash: keyHashOf(key) };
}

const readIsStaff = query({
  name: "read_is_staff",
  summary: "Tells whether a player has a staff role.",
  access: "system",
  result: z.boolean(),
  run: async (ctx) => (await ctx.get(staffMembers, ctx.player)) !== undefined,
});

/** A key that is limited to scopes may not sign in as someone on the staff, nor sign them out. */
export async function shieldStaff(ctx: EffectContext): Promise<void> {
  if (ctx.caller.scopes && (await ctx.callAsServer(readIsStaff, {}, ctx.player))) {
    requireFullRights(ctx.caller);
  }
}

/**
 * Whether a token, link or password that this caller obtains must carry no staff rights. It would
 * otherwise lead a key past its scopes once the player is appointed.
 */
export const lacksStaffRights = ({ scopes, noStaffRights }: Caller): true | undefined =>
  scopes ? true : noStaffRights;

export async function openSession(
  ctx: EffectContext,
  player: string,
  /** A guest's token is `lasting`, since it is the only way back to their progress. */
  terms: { epoch: number; noStaffRights?: true; lasting?: boolean },
): Promise<Session> {
  const { epoch, noStaffRights, lasting } = terms;
  const claims = { sub: player, realm: ctx.realm, epoch, noStaffRights };
  return {
    player: await ctx.callAsServer(readPlayer, {}, player),
    token: await Tokens.of(ctx.engine).sign(claims, lasting ? undefined : LIFETIME),
  };
}
