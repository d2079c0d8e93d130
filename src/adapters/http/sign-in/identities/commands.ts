import { z } from "zod";
import { addIdentity, defaultPlayerOf, DISCORD, identities } from "../../../../chat/index.ts";
import { identitiesOf, identityId, identityOwners, userInId } from "../../../../chat/index.ts";
import { type Identity } from "../../../../chat/index.ts";
import { command, fold } from "../../../../engine/index.ts";
import { Name, playerKey, query, Refusal } from "../../../../engine/index.ts";
import type { CommandContext, QueryContext } from "../../../../engine/index.ts";
import { markSaved } from "../guests.ts";
import { loginOf, logins, requireSameEpoch, usernames } from "../logins.ts";
import { signUpSettings } from "../sign-up.ts";
import { Claim, DEVICE } from "./claims.ts";
import { isPermanent, resumeIdentity, waysChanged } from "./pausing.ts";

export const PASSWORD = "password";
const IDENTITY_LIMIT = 10;

const Flag = z.literal(true).optional();
/** That of the caller's token, if they used one. */
const Epoch = z.int().optional();

/** A way to sign in. Only a stored one has `linkedAt`. */
export type Way = Omit<Identity, "linkedAt"> & { linkedAt?: number };

/** The stored identities, with the password and the Discord account that the player's id names. */
export async function waysOf(ctx: QueryContext, player = ctx.player): Promise<Way[]> {
  const { password } = await loginOf(ctx, player);
  const user = userInId(player);
  return [
    ...(password ? [{ id: PASSWORD, provider: PASSWORD, name: password.username }] : []),
    ...(user ? [{ id: identityId(DISCORD, user), provider: DISCORD, subject: user }] : []),
    ...(await identitiesOf(ctx, player)),
  ];
}

/** Those with which the player could still sign in, without this one. */
export const otherWays = (ways: Way[], way: Way): Way[] =>
  ways.filter((each) => each !== way && !each.paused);

/** The id that a claim leads to, if it has one. That player may be deleted, or not yet made. */
async function playerIdOf(ctx: QueryContext, claim: Claim): Promise<string | undefined> {
  const { id, provider, subject } = claim;
  const owner = await ctx.get(identityOwners, id);
  return owner ?? (provider === DISCORD && subject ? defaultPlayerOf(subject) : undefined);
}

const Entrant = z.object({ player: z.string(), epoch: z.int(), noStaffRights: Flag, paused: Flag });
type Entrant = z.output<typeof Entrant>;

/** Undefined unless the player has the identity now. */
async function entrantOf(
  ctx: QueryContext,
  player: string,
  claim: Claim,
): Promise<Entrant | undefined> {
  const way = (await waysOf(ctx, player)).find(({ id }) => id === claim.id);
  const { epoch } = await loginOf(ctx, player);
  return way && { player, epoch, noStaffRights: way.noStaffRights, paused: way.paused };
}

function mayJoin(ctx: QueryContext, { provider, isMember = false }: Claim): boolean {
  const { guests, providers } = ctx.settings(signUpSettings);
  return isMember || guests || (providers && provider !== DEVICE);
}

export const findEntrant = query({
  name: "find_identity_owner",
  summary: "Finds the player of an identity, or else tells whether it could make one.",
  access: "system",
  input: z.strictObject({ claim: Claim }),
  result: z.object({ entrant: Entrant.optional(), mayJoin: z.boolean() }),
  async run(ctx, { claim }) {
    const player = await playerIdOf(ctx, claim);
    const exists = player !== undefined && (await ctx.exists(playerKey(player)));
    const entrant = exists ? await entrantOf(ctx, player, claim) : undefined;
    return { entrant, mayJoin: exists || mayJoin(ctx, claim) };
  },
});

export const joinWithIdentity = command({
  name: "join_with_identity",
  summary: "Creates the player of an identity, unless another request has just done so.",
  access: "system",
  input: z.strictObject({ claim: Claim, newId: z.string(), name: Name }),
  result: Entrant,
  async run(ctx, { claim, newId, name }) {
    const player = (await playerIdOf(ctx, claim)) ?? newId;
    const key = playerKey(player);
    if (!(await ctx.exists(key))) {
      if (!mayJoin(ctx, claim)) throw new Refusal("sign_up_closed");
      await ctx.createSubject({ name, origin: claim.isMember ? DISCORD : "guest" }, key);
      // A device's secret is lost with the device, as a guest's token is with the browser.
      if (claim.provider !== DEVICE) await ctx.updateSubject({ saved: true }, key);
    }
    const entrant = await entrantOf(ctx, player, claim);
    if (entrant) return entrant;
    await addIdentity(ctx, player, claim);
    return { player, epoch: (await loginOf(ctx, player)).epoch };
  },
});

/** A deleted player keeps their Discord account, or linking it would renew what they had used up. */
async function isTaken(ctx: QueryContext, claim: Claim): Promise<boolean> {
  const player = await playerIdOf(ctx, claim);
  if (player === undefined) return false;
  const { deletedIn } = await loginOf(ctx, player);
  return deletedIn !== undefined || ctx.exists(playerKey(player));
}

export const storeIdentity = command({
  name: "store_identity",
  summary: "Links an identity to a player. One that is theirs already is no error.",
  access: "system",
  uses: [logins, identities],
  input: z.strictObject({
    claim: Claim,
    epoch: Epoch,
    noStaffRights: Flag,
    placeholder: z.string().optional(),
  }),
  async run(ctx, { claim, epoch, noStaffRights, placeholder }) {
    requireSameEpoch(await loginOf(ctx, ctx.player), epoch);
    const { provider } = claim;
    const ways = await waysOf(ctx);
    const own = ways.find(({ id }) => id === claim.id);
    if (own?.paused) await resumeIdentity(ctx, own.id);
    if (own) return {};
    if (await isTaken(ctx, claim)) throw new Refusal("identity_taken", { of: provider });
    if (provider !== DEVICE && ways.some((way) => way.provider === provider)) {
      throw new Refusal("provider_linked");
    }
    if ((await identitiesOf(ctx, ctx.player)).length >= IDENTITY_LIMIT) {
      throw new Refusal("too_many_identities", { limit: IDENTITY_LIMIT });
    }
    // The bot gives its users their staff rights, so the limit could not follow this identity.
    if (provider === DISCORD && noStaffRights) throw new Refusal("discord_link_not_allowed");

    await addIdentity(ctx, ctx.player, { ...claim, noStaffRights });
    if (provider !== DEVICE) await markSaved(ctx, claim.name, placeholder);
    waysChanged(ctx);
    return {};
  },
});

export const confirmIdentity = command({
  name: "confirm_identity",
  summary: "Lets a paused identity sign in again.",
  access: "system",
  uses: [logins, identities],
  input: z.strictObject({ identity: z.string(), epoch: Epoch }),
  async run(ctx, { identity, epoch }) {
    requireSameEpoch(await loginOf(ctx, ctx.player), epoch);
    const linked = await identitiesOf(ctx, ctx.player);
    if (!linked.some(({ id }) => id.startsWith(identity))) throw new Refusal("unknown_identity");
    await resumeIdentity(ctx, identity);
    return {};
  },
});

async function removePassword(ctx: CommandContext, checkedHash: string | undefined): Promise<void> {
  const { password, ...login } = await loginOf(ctx, ctx.player);
  // The password was checked outside the writer, so it must still be the one in force.
  if (!password || password.hash !== checkedHash) throw new Refusal("wrong_password");
  ctx.remove(usernames, fold(password.username));
  ctx.put(logins, ctx.player, login);
}

export const removeIdentity = command({
  name: "remove_identity",
  summary: "Takes a way to sign in from a player. One that they lack is no error.",
  access: "system",
  uses: [logins, identities],
  input: z.strictObject({
    provider: z.string(),
    identity: z.string().optional(),
    checkedHash: z.string().optional(),
  }),
  async run(ctx, { provider, identity, checkedHash }) {
    const ways = await waysOf(ctx);
    const [way, another] = ways.filter(
      (each) => each.provider === provider && each.id.startsWith(identity ?? ""),
    );
    if (!way) return {};
    if (another) throw new Refusal("invalid_identity_choice");
    // An account that was set free could start again as a player who is not frozen.
    if ((await ctx.subject()).frozen) throw new Refusal("frozen");
    const others = otherWays(ways, way);
    if (others.length === 0) throw new Refusal("last_identity");
    if (isPermanent(way)) throw new Refusal("identity_permanent");

    if (provider === PASSWORD) await removePassword(ctx, checkedHash);
    else {
      const linked = (await identitiesOf(ctx, ctx.player)).filter(({ id }) => id !== way.id);
      ctx.put(identities, ctx.player, { linked });
      ctx.remove(identityOwners, way.id);
    }
    await ctx.updateSubject({ saved: others.some((each) => each.provider !== DEVICE) });
    waysChanged(ctx);
    return {};
  },
});
