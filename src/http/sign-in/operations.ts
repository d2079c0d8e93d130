import { hash, randomInt } from "node:crypto";
import { z } from "zod";
import {
  DAY,
  effect,
  isSaved,
  Name,
  Nothing,
  PlayerView,
  query,
  readPlayer,
} from "../../engine/index.ts";
import { Instant, PUBLIC_URL, Refusal, toInstant } from "../../engine/index.ts";
import { pathIn, requireFullRights, staffMembers } from "../../engine/index.ts";
import type { EffectContext } from "../../engine/index.ts";
import { translatorOf } from "../../i18n/index.ts";
import { LINK_LIFETIME, spendLink, storeLink } from "./links.ts";
import { createGuest, findLogin, logins, readLogin, revokeTokens, setPassword } from "./logins.ts";
import { hashSecret, newRecoveryCode, normalizeCode, randomCode, verifySecret } from "./secrets.ts";
import { Tokens } from "./tokens.ts";

/** A guest's token has no lifetime, since it is the only way back to their progress. */
const LIFETIME = 90 * DAY;

const NewPassword = z.string().min(8, "use at least 8 characters").max(256);
const Secret = z.string().min(1).max(256);
const Token = z.object({ token: z.string() });
const Session = Token.extend({ player: PlayerView });
const Recovery = { recoveryCode: z.string().describe("Shown this once. It works one time.") };

// Every step is called as the server, with no key: a stored reply must never be a way to a token.

const readIsStaff = query({
  name: "read_is_staff",
  summary: "Tells whether a player has a staff role.",
  route: undefined,
  access: "system",
  input: Nothing,
  result: z.boolean(),
  run: async (ctx) => (await ctx.get(staffMembers, ctx.player)) !== undefined,
});

/** A token of someone on the staff would carry a limited key past its scopes. */
async function shieldStaff(ctx: EffectContext): Promise<void> {
  if (ctx.caller.scopes && (await ctx.callAsServer(readIsStaff, {}, ctx.player))) {
    requireFullRights(ctx.caller);
  }
}

async function openSession(
  ctx: EffectContext,
  player: string,
  epoch: number,
  lifetime: number | undefined,
): Promise<z.output<typeof Session>> {
  return {
    player: await ctx.callAsServer(readPlayer, {}, player),
    token: await Tokens.of(ctx.engine).sign({ sub: player, realm: ctx.realm, epoch }, lifetime),
  };
}

async function storePassword(
  ctx: EffectContext,
  player: string,
  { username, password, replaces }: { username: string; password: string; replaces?: string },
): Promise<z.output<typeof Session> & { recoveryCode: string }> {
  const recoveryCode = newRecoveryCode();
  const [passwordHash, recoveryHash] = await Promise.all([
    hashSecret(password),
    hashSecret(normalizeCode(recoveryCode)),
  ]);
  const input = { password: { username, hash: passwordHash, recoveryHash }, replaces };
  const { result } = await ctx.callAsServer(setPassword, input, player);
  return { ...(await openSession(ctx, player, result.epoch, LIFETIME)), recoveryCode };
}

export const signInAsGuest = effect({
  name: "sign_in_as_guest",
  summary: "Creates a player, and signs them in.",
  route: "POST /v1/auth/guest",
  access: "public",
  input: z.strictObject({ name: Name.optional() }),
  result: Session,
  async run(ctx, input) {
    const player = `guest-${randomCode(14)}`;
    const name = input.name ?? translatorOf(ctx).say("guest.name", { number: randomInt(1e3, 1e4) });
    await ctx.callAsServer(createGuest, { name }, player);
    return openSession(ctx, player, 0, undefined);
  },
});

export const signInWithPassword = effect({
  name: "sign_in_with_password",
  summary: "Signs in to a saved account.",
  route: "POST /v1/auth/password",
  access: "public",
  input: z.strictObject({ username: Name, password: Secret }),
  result: Session,
  async run(ctx, { username, password }) {
    const login = await ctx.callAsServer(findLogin, { username });
    const matches = await verifySecret(password, login?.password?.hash);
    if (!login || !matches) throw new Refusal("wrong_credentials");
    return openSession(ctx, login.player, login.epoch, LIFETIME);
  },
});

/** A link's code is long and random, so a quick hash keeps it as safe as a slow one would. */
const hashCode = (code: string): string => hash("sha256", normalizeCode(code));

export const issueLink = effect({
  name: "issue_link",
  summary: "Makes a path in the web app that signs a player in once, and ends their earlier one.",
  route: undefined,
  access: "system",
  input: Nothing,
  result: z.object({ path: z.string(), lifetime: z.int() }),
  async run(ctx) {
    const code = randomCode(32);
    await ctx.callAsServer(storeLink, { hash: hashCode(code) }, ctx.player);
    // A browser keeps the fragment to itself, so no log or link preview sees the code.
    return { path: `${pathIn(ctx.realm, "/link")}#${code}`, lifetime: LINK_LIFETIME };
  },
});

export const signInWithLink = effect({
  name: "sign_in_with_link",
  summary: "Signs in with the single-use code of a link, from Discord's /link or a maker's server.",
  route: "POST /v1/auth/link",
  access: "public",
  input: z.strictObject({ code: Secret }),
  result: Session,
  async run(ctx, { code }) {
    const { player } = (await ctx.callAsServer(spendLink, { hash: hashCode(code) })).result;
    const { epoch } = await ctx.callAsServer(readLogin, { player });
    return openSession(ctx, player, epoch, LIFETIME);
  },
});

export const recoverAccount = effect({
  name: "recover_account",
  summary: "Sets a new password with the recovery code, and ends every earlier token.",
  route: "POST /v1/auth/recovery",
  access: "public",
  input: z.strictObject({ username: Name, recoveryCode: Secret, password: NewPassword }),
  result: Session.extend(Recovery),
  async run(ctx, { username, recoveryCode, password }) {
    const login = await ctx.callAsServer(findLogin, { username });
    const old = login?.password;
    const matches = await verifySecret(normalizeCode(recoveryCode), old?.recoveryHash);
    if (!old || !matches) throw new Refusal("wrong_recovery_code");
    return storePassword(ctx, login.player, {
      username: old.username,
      password,
      replaces: old.hash,
    });
  },
});

export const readAccount = query({
  name: "read_account",
  summary: "Tells whether a player has saved their account.",
  route: "GET /v1/players/{id}/account",
  access: "self",
  uses: [logins],
  input: Nothing,
  result: z.object({
    username: z.string().nullable().describe("Null until a password is set."),
    saved: z.boolean().describe("False for a guest who has no way to sign in again."),
  }),
  run: async (ctx) => ({
    username: (await ctx.get(logins, ctx.player))?.password?.username ?? null,
    saved: isSaved(await ctx.subject()),
  }),
});

export const saveAccount = effect({
  name: "save_account",
  summary: "Sets a username and password. Changing them ends every token but the one returned.",
  route: "PUT /v1/players/{id}/account",
  access: "self",
  scope: "players",
  input: z.strictObject({
    username: Name,
    password: NewPassword,
    currentPassword: Secret.optional().describe("Needed to change a password."),
  }),
  result: Session.extend(Recovery),
  async run(ctx, { username, password, currentPassword = password }) {
    await shieldStaff(ctx);
    const replaces = (await ctx.callAsServer(readLogin, { player: ctx.player })).password?.hash;
    if (replaces && !(await verifySecret(currentPassword, replaces))) {
      throw new Refusal("wrong_password");
    }
    return storePassword(ctx, ctx.player, { username, password, replaces });
  },
});

export const signOutEverywhere = effect({
  name: "sign_out_everywhere",
  summary: "Ends every token of a player, and returns a new one for this device.",
  route: "DELETE /v1/players/{id}/tokens",
  access: "self",
  scope: "players",
  input: Nothing,
  result: Session,
  async run(ctx) {
    await shieldStaff(ctx);
    const { result } = await ctx.callAsServer(revokeTokens, {}, ctx.player);
    return openSession(ctx, ctx.player, result.epoch, result.saved ? LIFETIME : undefined);
  },
});

export const issueToken = effect({
  name: "issue_token",
  summary: "Gives a player's token, for a maker's own sign-in.",
  route: "POST /v1/players/{id}/tokens",
  access: "key",
  scope: "players",
  input: Nothing,
  result: Token,
  async run(ctx) {
    await shieldStaff(ctx);
    const { epoch } = await ctx.callAsServer(readLogin, { player: ctx.player });
    return openSession(ctx, ctx.player, epoch, LIFETIME);
  },
});

export const issueSignInLink = effect({
  name: "issue_sign_in_link",
  summary: "Gives an address that signs a player in to the web app, once and within ten minutes.",
  route: "POST /v1/players/{id}/links",
  access: "key",
  scope: "players",
  input: Nothing,
  result: z.object({ url: z.string(), expiresAt: Instant }),
  async run(ctx) {
    await shieldStaff(ctx);
    const { engine, player } = ctx;
    const from = engine.now();
    const { path, lifetime } = await ctx.callAsServer(issueLink, {}, player);
    return { url: (engine.port(PUBLIC_URL) ?? "") + path, expiresAt: toInstant(from + lifetime) };
  },
});
