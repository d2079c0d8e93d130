import { z } from "zod";
import { effect, Name, Refusal, type EffectContext } from "../../../../engine/index.ts";
import { newGuestId, newGuestName } from "../guests.ts";
import { rejected } from "../providers/provider.ts";
import { openSession, Session } from "../sessions.ts";
import { Device, deviceClaim, IdToken, idTokenClaim, Proof, proofClaim } from "./claims.ts";
import { ProviderId, Ticket, ticketClaim, type Claim } from "./claims.ts";
import { findEntrant, joinWithIdentity } from "./commands.ts";

const Joining = z.object({
  name: Name.optional().describe("For a new player. One who exists keeps their name."),
  create: z.boolean().optional().describe("With `false`, a stranger gets `unknown_identity`."),
});

/** A returning player costs no write. */
async function enter(
  ctx: EffectContext,
  claim: Claim,
  { name, create = true }: z.output<typeof Joining> = {},
): Promise<Session> {
  const { entrant, mayJoin } = await ctx.callAsServer(findEntrant, { claim });
  if (entrant?.paused) throw rejected("paused");
  if (entrant) return openSession(ctx, entrant.player, entrant);
  if (!create) throw new Refusal("unknown_identity");
  if (!mayJoin) throw new Refusal("sign_up_closed");

  const input = { claim, newId: newGuestId(), name: name ?? claim.name ?? newGuestName(ctx) };
  const { result } = await ctx.callAsServer(joinWithIdentity, input);
  if (result.paused) throw rejected("paused");
  return openSession(ctx, result.player, result);
}

export const signInWithDevice = effect({
  name: "sign_in_with_device",
  summary: "Signs in the player of a device's secret, and creates them the first time.",
  route: "POST /v1/auth/device",
  access: "public",
  input: z.strictObject({ device: Device, ...Joining.shape }),
  result: Session,
  run: (ctx, input) => enter(ctx, deviceClaim(input.device), input),
});

export const signInWithOidc = effect({
  name: "sign_in_with_oidc",
  summary: "Signs in with the ID token of an OpenID Connect issuer that the operator lists.",
  route: "POST /v1/auth/oidc",
  access: "public",
  input: z.strictObject({ provider: ProviderId, idToken: IdToken, ...Joining.shape }),
  result: Session,
  run: async (ctx, input) =>
    enter(ctx, await idTokenClaim(ctx, input.provider, input.idToken), input),
});

export const signInWithSteam = effect({
  name: "sign_in_with_steam",
  summary: "Signs in with a Steam ticket.",
  route: "POST /v1/auth/steam",
  access: "public",
  input: z.strictObject({ ticket: Ticket, ...Joining.shape }),
  result: Session,
  run: async (ctx, input) => enter(ctx, await ticketClaim(ctx, input.ticket), input),
});

export const signInWithProof = effect({
  name: "sign_in_with_proof",
  summary: "Signs in a browser that has come back from a provider's page.",
  route: "POST /v1/auth/proof",
  access: "public",
  input: z.strictObject({ proof: Proof }),
  result: Session,
  run: async (ctx, { proof }) => enter(ctx, await proofClaim(ctx, proof)),
});
