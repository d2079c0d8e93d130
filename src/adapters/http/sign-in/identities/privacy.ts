import { identities, identitiesOf, identityOwners } from "../../../../chat/index.ts";
import { toInstant } from "../../../../engine/index.ts";
import type { Privacy } from "../../../../engine/index.ts";
import { isPermanent } from "./pausing.ts";

export const privacy: Privacy = {
  handled: [identities, identityOwners],
  collect: async (ctx) => ({
    identities: (await identitiesOf(ctx, ctx.player)).map(
      ({ provider, subject, name, linkedAt }) => ({
        provider,
        subject,
        name,
        linkedAt: toInstant(linkedAt),
      }),
    ),
  }),
  // A Discord member, and anyone who is frozen, comes back under the same id, so that deleting
  // renews nothing and lifts no freeze. Only a hash is kept for that.
  async erase(ctx, forget) {
    const { frozen } = await ctx.subject();
    for (const identity of await identitiesOf(ctx, ctx.player)) {
      if (identity.name) forget(identity.name);
      if (!frozen && !isPermanent(identity)) ctx.remove(identityOwners, identity.id);
    }
    ctx.remove(identities, ctx.player);
  },
};
