import { hash } from "node:crypto";
import { z } from "zod";
import { effect, Instant, isSaved, Name, pathIn } from "../../../engine/index.ts";
import { PUBLIC_URL, query, SYSTEM, toInstant, type EffectContext } from "../../../engine/index.ts";
import { newGuestId, newGuestName } from "./guests.ts";
import { LINK_LIFETIME, spendLink, storeLink } from "./links.ts";
import { createGuest, endToken, logins, readLogin, revokeTokens } from "./logins.ts";
import { normalizeCode, randomCode } from "./secrets.ts";
import { keyHashOf, lacksStaffRights, openSession, renewalOf } from "./sessions.ts";
import { Secret, Session, shieldStaff, Token } from "./sessions.ts";
import { Tokens } from "./tokens.ts";

export const signInAsGuest = effect({
  name: "sign_in_as_guest",
  summary: "Creates a player, and signs them in.",
  route: "POST /v1/auth/guest",
  access: "public",
  input: z.strictObject({ name: Name.optional() }),
  result: Session,
  async run(ctx, input) {
    const player = newGuestId();
    await ctx.callAsServer(createGuest, { name: input.name ?? newGuestName(ctx) }, player);
    const noStaffRights = ctx.caller.scopes && true;
    return openSession(ctx, player, { epoch: 0, noStaffRights, lasting: true });
  },
});

/** A link's code is long and random, so a quick hash keeps it as safe as a slow one would. */
const hashCode = (code: string): string => hash("sha256", normalizeCode(code));

async function newLinkPath(ctx: EffectContext): Promise<string> {
  const code = randomCode(32);
  const link = { hash: hashCode(code), noStaffRights: lacksStaffRights(ctx.caller) };
  await ctx.callAsServer(storeLink, link, ctx.player);
  // A browser keeps the fragment to itself, so no log or link preview sees the code.
  return `${pathIn(ctx.realm, "/link")}#${code}`;
}

export const issueLink = effect({
  name: "issue_link",
  summary: "Makes a path in the web app that signs a player in once, and ends their earlier one.",
  access: "system",
  result: z.object({ path: z.string(), lifetime: z.int() }),
  run: async (ctx) => ({ path: await newLinkPath(ctx), lifetime: LINK_LIFETIME }),
});

export const signInWithLink = effect({
  name: "sign_in_with_link",
  summary: "Signs in with the single-use code of a link, from Discord's /link or a maker's server.",
  route: "POST /v1/auth/link",
  access: "public",
  input: z.strictObject({ code: Secret }),
  result: Session,
  async run(ctx, { code }) {
    const use = { hash: hashCode(code), keyHash: keyHashOf(ctx.key) };
    const { player, noStaffRights } = (await ctx.callAsServer(spendLink, use)).result;
    const { epoch } = await ctx.callAsServer(readLogin, { player });
    return openSession(ctx, player, { epoch, noStaffRights });
  },
});

export const readAccount = query({
  name: "read_account",
  summary: "Tells whether a player has saved their account.",
  route: "GET /v1/players/{id}/account",
  access: "self",
  uses: [logins],
  result: z.object({
    username: z.string().nullable().describe("Null until a password is set."),
    saved: z.boolean().describe("False for a guest who has no way to sign in again."),
  }),
  run: async (ctx) => ({
    username: (await ctx.get(logins, ctx.player))?.password?.username ?? null,
    saved: isSaved(await ctx.subject()),
  }),
});

export const signOut = effect({
  name: "sign_out",
  summary: "Ends one token, and leaves the player's others. One that is not in force is no error.",
  route: "POST /v1/auth/sign-out",
  access: "public",
  input: z.strictObject({ token: z.string().max(2048) }),
  async run({ engine }, input) {
    const token = await Tokens.of(engine).check(input.token);
    if (!token) return {};
    const { sub: player, realm, id, epoch, exp } = token;
    await engine.call(endToken, { player, id, epoch, exp }, { realm, caller: SYSTEM });
    return {};
  },
});

export const signOutEverywhere = effect({
  name: "sign_out_everywhere",
  summary: "Ends every token of a player, and returns a new one for this device.",
  route: "DELETE /v1/players/{id}/tokens",
  access: "self",
  scope: "players",
  result: Session,
  async run(ctx) {
    await shieldStaff(ctx);
    const { result } = await ctx.callAsServer(
      revokeTokens,
      { renewal: renewalOf(ctx) },
      ctx.player,
    );
    const noStaffRights = lacksStaffRights(ctx.caller);
    return openSession(ctx, ctx.player, {
      epoch: result.epoch,
      noStaffRights,
      lasting: !result.saved,
    });
  },
});

export const issueToken = effect({
  name: "issue_token",
  summary: "Gives a player's token, for a maker's own sign-in.",
  route: "POST /v1/players/{id}/tokens",
  access: "key",
  scope: "players",
  result: Token,
  async run(ctx) {
    await shieldStaff(ctx);
    const { epoch } = await ctx.callAsServer(readLogin, { player: ctx.player });
    return openSession(ctx, ctx.player, { epoch, noStaffRights: lacksStaffRights(ctx.caller) });
  },
});

export const issueSignInLink = effect({
  name: "issue_sign_in_link",
  summary: "Gives an address that signs a player in to the web app, once and within ten minutes.",
  route: "POST /v1/players/{id}/links",
  access: "key",
  scope: "players",
  result: z.object({ url: z.string(), expiresAt: Instant }),
  async run(ctx) {
    await shieldStaff(ctx);
    const url = (ctx.engine.port(PUBLIC_URL) ?? "") + (await newLinkPath(ctx));
    return { url, expiresAt: toInstant(ctx.now + LINK_LIFETIME) };
  },
});
