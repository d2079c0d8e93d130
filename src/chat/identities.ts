// Which devices and outside accounts lead to which player. Sign-in writes these documents, and
// whatever meets a Discord user reads them to find the player.
import { hash } from "node:crypto";
import { z } from "zod";
import { defineDocument, timesAt } from "../engine/index.ts";
import type { CommandContext, Engine, QueryContext } from "../engine/index.ts";

export const DISCORD = "discord";

/** `issuer` vouches for `subject`. A device's subject is its secret. */
export const identityId = (issuer: string, subject: string): string =>
  hash("sha256", JSON.stringify([issuer, subject]), "base64url");

export const Identity = z.object({
  id: z.string(),
  provider: z.string(),
  /** The provider's id of the account. A device has none. */
  subject: z.string().optional(),
  name: z.string().optional(),
  linkedAt: z.number(),
  /** Set when it was linked with a credential that carries no staff rights. */
  noStaffRights: z.literal(true).optional(),
  /** Set when the password is replaced. It then signs nobody in, until the player resumes it. */
  paused: z.literal(true).optional(),
});
export type Identity = z.output<typeof Identity>;

/** By player id. */
export const identities = defineDocument({
  kind: "built_in_sign_in_identities",
  version: 1,
  schema: z.object({ linked: z.array(Identity) }),
  correctClock: timesAt({ instants: ["linked.*.linkedAt"] }),
});

/** Whose each identity is, by its id. One may outlast its player, who then returns under the same id. */
export const identityOwners = defineDocument({
  kind: "built_in_sign_in_identity_owner",
  version: 1,
  schema: z.string(),
});

type Reads = Pick<QueryContext, "get">;

/** For code outside an operation. It reads through the realm's cache. */
export const documentsOf = (engine: Engine, realm: string): Reads => ({
  get: (type, id) => engine.document(realm, type, id),
});

export const identitiesOf = async (ctx: Reads, player: string): Promise<Identity[]> =>
  (await ctx.get(identities, player))?.linked ?? [];

export async function addIdentity(
  ctx: CommandContext,
  player: string,
  identity: Omit<Identity, "linkedAt">,
): Promise<void> {
  const linked = [...(await identitiesOf(ctx, player)), { ...identity, linkedAt: ctx.now }];
  ctx.put(identities, player, { linked });
  ctx.put(identityOwners, identity.id, player);
}

/** The id of a Discord user's player, unless they have linked Discord to another. */
export const defaultPlayerOf = (user: string): string => `${DISCORD}:${user}`;

/** The Discord user whom a player's id names, if it names one. */
export const userInId = (player: string): string | undefined =>
  /^discord:(\d{17,20})$/.exec(player)?.[1];

/** The player of a Discord user, who may not exist yet. */
export const playerOfUser = async (ctx: Reads, user: string): Promise<string> =>
  (await ctx.get(identityOwners, identityId(DISCORD, user))) ?? defaultPlayerOf(user);

/** The Discord user of a player, if they have one. */
export const userOfPlayer = async (ctx: Reads, player: string): Promise<string | undefined> =>
  userInId(player) ??
  (await identitiesOf(ctx, player)).find(({ provider }) => provider === DISCORD)?.subject;

/** Ids that people gave, with each `discord:<id>` replaced by that user's player. */
export async function followLinks(
  ctx: QueryContext,
  players: readonly string[],
): Promise<string[]> {
  const named = players.flatMap((player) => userInId(player) ?? []);
  const owners = await ctx.getMany(
    identityOwners,
    named.map((user) => identityId(DISCORD, user)),
  );
  const linked = new Map(named.map((user, at) => [defaultPlayerOf(user), owners[at]]));
  return players.map((player) => linked.get(player) ?? player);
}

/** The `discord:<id>` of each of these players who has another id and has linked Discord. */
export async function linkedIdsOf(
  ctx: QueryContext,
  players: readonly string[],
): Promise<string[]> {
  const all = await ctx.getMany(
    identities,
    players.filter((player) => !userInId(player)),
  );
  return all
    .flatMap((each) => each?.linked ?? [])
    .flatMap(({ provider, subject }) =>
      provider === DISCORD && subject ? defaultPlayerOf(subject) : [],
    );
}
