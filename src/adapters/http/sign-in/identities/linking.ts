import { z } from "zod";
import { identities } from "../../../../chat/index.ts";
import { effect, Instant, query, Refusal, toInstant } from "../../../../engine/index.ts";
import type { EffectContext } from "../../../../engine/index.ts";
import { placeholderNameOf } from "../guests.ts";
import { logins, readLogin } from "../logins.ts";
import { verifySecret } from "../secrets.ts";
import { lacksStaffRights, renewalOf, Secret, shieldStaff } from "../sessions.ts";
import { Device, deviceClaim, IdToken, idTokenClaim, Proof, proofClaim } from "./claims.ts";
import { ProviderId, Ticket, ticketClaim, type Claim } from "./claims.ts";
import { confirmIdentity, PASSWORD, removeIdentity, storeIdentity } from "./commands.ts";
import { otherWays, waysOf, type Way } from "./commands.ts";
import { isPermanent } from "./pausing.ts";

/** A device's id is the hash of its secret, so only its start is shown. */
const shortId = ({ id }: Pick<Way, "id">): string => id.slice(0, 8);
const ShortId = z.string().length(8);

const IdentityView = z.object({
  id: z.string(),
  provider: z.string().describe("`device`, `password`, `steam`, `discord` or an issuer's id."),
  subject: z.string().nullable().describe("The provider's id of the account."),
  name: z.string().nullable(),
  linkedAt: Instant.nullable(),
  paused: z.boolean().describe("Since the password changed. It signs in once it is linked again."),
  removable: z.boolean(),
});

const Identities = z.object({ data: z.array(IdentityView), next: z.string().nullable() });

export const listIdentities = query({
  name: "list_identities",
  summary: "Lists a player's ways to sign in.",
  route: "GET /v1/players/{id}/identities",
  access: "self",
  scope: "players",
  uses: [logins, identities],
  result: Identities,
  async run(ctx) {
    const ways = await waysOf(ctx);
    const data = ways.map((way) => ({
      id: shortId(way),
      provider: way.provider,
      subject: way.subject ?? null,
      name: way.name ?? null,
      linkedAt: way.linkedAt === undefined ? null : toInstant(way.linkedAt),
      paused: way.paused ?? false,
      removable: otherWays(ways, way).length > 0 && !isPermanent(way),
    }));
    return { data, next: null };
  },
});

const Credential = z.strictObject({
  device: Device.optional(),
  provider: ProviderId.optional().describe("Needed with `idToken`."),
  idToken: IdToken.optional(),
  ticket: Ticket.optional(),
  proof: Proof.optional(),
  identity: ShortId.optional().describe("The id of a paused one, to let it sign in again."),
  currentPassword: Secret.optional().describe("Needed to link Discord, if the player has one."),
});

async function claimIn(ctx: EffectContext, input: z.output<typeof Credential>): Promise<Claim> {
  const { device, provider, idToken, ticket, proof, identity } = input;
  if ([device, idToken, ticket, proof, identity].filter(Boolean).length === 1) {
    if (device) return deviceClaim(device);
    if (provider && idToken) return idTokenClaim(ctx, provider, idToken);
    if (ticket) return ticketClaim(ctx, ticket);
    if (proof) return proofClaim(ctx, proof);
  }
  throw new Refusal("invalid_identity");
}

/** For the changes that the password's owner could not undo, so that a stolen token cannot make them. */
async function checkPassword(ctx: EffectContext, typed = ""): Promise<string | undefined> {
  const { password } = await ctx.callAsServer(readLogin, { player: ctx.player });
  if (password && !(await verifySecret(typed, password.hash))) throw new Refusal("wrong_password");
  return password?.hash;
}

export const linkIdentity = effect({
  name: "link_identity",
  summary: "Adds a way to sign in. The body is that of its sign-in. Another player's is refused.",
  route: "POST /v1/players/{id}/identities",
  access: "self",
  scope: "players",
  input: Credential,
  result: Identities,
  async run(ctx, input) {
    await shieldStaff(ctx);
    const { identity, device, idToken, ticket, proof } = input;
    const epoch = renewalOf(ctx)?.epoch;
    if (identity && !(device ?? idToken ?? ticket ?? proof)) {
      await ctx.callAsServer(confirmIdentity, { identity, epoch }, ctx.player);
    } else {
      const placeholder = await placeholderNameOf(ctx, ctx.player);
      const claim = await claimIn(ctx, input);
      if (isPermanent(claim)) await checkPassword(ctx, input.currentPassword);
      const link = { claim, epoch, placeholder, noStaffRights: lacksStaffRights(ctx.caller) };
      await ctx.callAsServer(storeIdentity, link, ctx.player);
    }
    return ctx.callAsServer(listIdentities, {}, ctx.player);
  },
});

export const unlinkIdentity = effect({
  name: "unlink_identity",
  summary: "Removes a way to sign in, unless it is the last. It ends no token.",
  route: "DELETE /v1/players/{id}/identities",
  access: "self",
  scope: "players",
  input: z.strictObject({
    provider: ProviderId,
    identity: ShortId.optional().describe("Its id, to choose among several devices."),
    currentPassword: Secret.optional().describe("Needed to remove the password."),
  }),
  result: Identities,
  async run(ctx, { provider, identity, currentPassword }) {
    await shieldStaff(ctx);
    const checkedHash =
      provider === PASSWORD ? await checkPassword(ctx, currentPassword) : undefined;
    await ctx.callAsServer(removeIdentity, { provider, identity, checkedHash }, ctx.player);
    return ctx.callAsServer(listIdentities, {}, ctx.player);
  },
});
