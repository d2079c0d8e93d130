import { fold, type Privacy } from "../../../engine/index.ts";
import { linkOwners, links } from "./links.ts";
import { loginOf, logins, revoke, usernames } from "./logins.ts";

/** The epoch stays, or the tokens of a deleted player would work again when their id returns. */
export const privacy: Privacy = {
  handled: [logins, usernames, links, linkOwners],
  async collect(ctx) {
    const { password, epoch } = await loginOf(ctx, ctx.player);
    return { username: password?.username, times_signed_out_everywhere: epoch || undefined };
  },
  async erase(ctx, forget) {
    const { epoch, password } = await loginOf(ctx, ctx.player);
    if (password) {
      forget(password.username);
      ctx.remove(usernames, fold(password.username));
    }
    await revoke(ctx, { epoch, deletedIn: epoch + 1 });
  },
};
