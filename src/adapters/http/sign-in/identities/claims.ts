// A claim is an identity that the caller has proved to be theirs. It holds no secret, so a secret
// never reaches a command.
import { SignJWT } from "jose/jwt/sign";
import { jwtVerify } from "jose/jwt/verify";
import { z } from "zod";
import { Identity, identityId } from "../../../../chat/index.ts";
import { installSecret, MINUTE, Refusal } from "../../../../engine/index.ts";
import type { EffectContext } from "../../../../engine/index.ts";
import { askProvider, PROVIDERS } from "../providers/index.ts";
import { rejected, type Account } from "../providers/provider.ts";
import { STEAM } from "../providers/steam.ts";

export const DEVICE = "device";
const PROOF_LIFETIME = 10 * MINUTE;

export const Claim = Identity.pick({ id: true, provider: true, subject: true, name: true }).extend({
  /** Set for a member of one of the realm's Discord servers. */
  isMember: z.boolean().optional(),
});
export type Claim = z.output<typeof Claim>;

export const Device = z
  .string()
  .min(16, "use at least 16 characters")
  .max(256)
  .describe("A random secret that the game makes once and keeps. It is stored hashed.");
export const ProviderId = z.string().min(1).max(32);
export const IdToken = z.string().min(1).max(16_384);
export const Ticket = z
  .string()
  .max(5120)
  .regex(/^[\da-f]+$/i, "use hexadecimal")
  .describe("From Steam's `GetAuthTicketForWebApi`, in hexadecimal.");
export const Proof = z.string().min(1).max(16_384).describe("From `POST /v1/auth/callbacks`.");

export const deviceClaim = (secret: string): Claim => ({
  id: identityId(DEVICE, secret),
  provider: DEVICE,
});

export const claimOf = (provider: string, { issuer, subject, name }: Account): Claim => ({
  id: identityId(issuer, subject),
  provider,
  subject,
  name,
});

const verifiedClaim = async (ctx: EffectContext, id: string, credential: string): Promise<Claim> =>
  claimOf(id, await askProvider(ctx, id, (provider) => provider.verify?.(credential, ctx.now)));

export const ticketClaim = (ctx: EffectContext, ticket: string): Promise<Claim> =>
  verifiedClaim(ctx, STEAM, ticket);

export function idTokenClaim(ctx: EffectContext, provider: string, token: string): Promise<Claim> {
  if (provider === STEAM) throw new Refusal("unknown_sign_in_provider", { provider });
  return verifiedClaim(ctx, provider, token);
}

const Proved = z.object({ claim: Claim, realms: z.array(z.string()) });

/** Not the secret of players' tokens, so that neither can pass for the other. */
const secretOf = ({ engine }: EffectContext): Promise<Uint8Array> =>
  installSecret(engine.store.install, "secret:proofs");

/**
 * A provider's code works once. A proof stands for it while the player picks a realm, or retries.
 * @param realms Those of the account's Discord servers.
 */
export async function signProof(
  ctx: EffectContext,
  claim: Claim,
  realms: string[],
): Promise<string> {
  return new SignJWT({ claim, realms })
    .setProtectedHeader({ alg: "HS256" })
    .setExpirationTime(new Date(ctx.now + PROOF_LIFETIME))
    .sign(await secretOf(ctx));
}

export const isForMembers = async (ctx: EffectContext, provider: string): Promise<boolean> =>
  (await ctx.engine.port(PROVIDERS)?.get(provider)?.isForMembers?.(ctx.realm)) ?? false;

export async function proofClaim(ctx: EffectContext, proof: string): Promise<Claim> {
  const options = { algorithms: ["HS256"], currentDate: new Date(ctx.now) };
  const verified = await jwtVerify(proof, await secretOf(ctx), options).catch(() => undefined);
  if (!verified) throw rejected("visit");
  const { claim, realms } = Proved.parse(verified.payload);
  const isMember = realms.includes(ctx.realm);
  if (!isMember && (await isForMembers(ctx, claim.provider))) {
    throw new Refusal("not_in_discord_server");
  }
  return { ...claim, isMember };
}
