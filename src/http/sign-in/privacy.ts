import { fold, type Privacy } from "../../engine/index.ts";
import { linkOwners, links } from "./links.ts";
import { loginOf, logins, revoke, usernames } from "./logins.ts";

/** The epoch stays, or the tokens of a deleted player would work again when their id returns. */
export const privacy: Privacy = {
  handled: [logins, usernames, links, linkOwners],
  collect: async (ctx) => ({ username: (await loginOf(ctx, ctx.player)).password?.username }),
  async erase(ctx, forget) {
    const { epoch, password } = await loginOf(ctx, ctx.player);
    if (password) {
      forget(password.username);
      ctx.remove(usernames, fold(password.username));
    }
    revoke(ctx, { epoch });
    const link = await ctx.get(links, ctx.player);
    if (link) ctx.remove(linkOwners, link.hash);
    ctx.remove(links, ctx.player);
  },
};
