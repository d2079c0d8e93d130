import { z } from "zod";
import {
  command,
  defineDocument,
  fold,
  isSaved,
  Name,
  Nothing,
  query,
  Refusal,
} from "../../engine/index.ts";
import type { CommandContext, QueryContext } from "../../engine/index.ts";
import { isSignUpOpen } from "./sign-up.ts";

const Password = z.object({ username: z.string(), hash: z.string(), recoveryHash: z.string() });
const Login = z.object({ epoch: z.int(), password: Password.optional() });
export type Login = z.output<typeof Login>;

/** How a player signs in, by player id. */
export const logins = defineDocument({ kind: "login", version: 1, schema: Login });

/** Who holds each username, by its folded form. */
export const usernames = defineDocument({ kind: "username", version: 1, schema: z.string() });

export const loginOf = async (ctx: QueryContext, player: string): Promise<Login> =>
  (await ctx.get(logins, player)) ?? { epoch: 0 };

/** Stores a login under a new epoch, which ends every earlier token and closes its sockets. */
export function revoke(ctx: CommandContext, login: Login): number {
  const epoch = login.epoch + 1;
  ctx.put(logins, ctx.player, { ...login, epoch });
  ctx.notify(ctx.player, "signed_out", { epoch });
  ctx.emit("tokens_revoked");
  return epoch;
}

export const readLogin = query({
  name: "read_login",
  summary: "Reads a player's epoch and password hashes.",
  route: undefined,
  access: "system",
  input: z.strictObject({ player: z.string() }),
  result: Login,
  run: (ctx, { player }) => loginOf(ctx, player),
});

export const findLogin = query({
  name: "find_login",
  summary: "Finds the player who holds a username, with their login.",
  route: undefined,
  access: "system",
  input: z.strictObject({ username: z.string() }),
  result: Login.extend({ player: z.string() }).optional(),
  async run(ctx, { username }) {
    const player = await ctx.get(usernames, fold(username));
    return player === undefined ? undefined : { player, ...(await loginOf(ctx, player)) };
  },
});

export const createGuest = command({
  name: "create_guest",
  summary: "Creates a player who signed themselves up.",
  route: undefined,
  access: "system",
  createsPlayer: true,
  input: z.strictObject({ name: Name }),
  result: Nothing,
  async run(ctx, { name }) {
    if (!isSignUpOpen(ctx)) throw new Refusal("sign_up_closed");
    await ctx.createSubject({ name, origin: "guest" });
    return {};
  },
});

export const setPassword = command({
  name: "set_password",
  summary: "Stores a username and hashes. Replacing a password ends every earlier token.",
  route: undefined,
  access: "system",
  uses: [logins],
  input: z.strictObject({ password: Password, replaces: z.string().optional() }),
  result: z.object({ epoch: z.int() }),
  async run(ctx, { password, replaces }) {
    const login = await loginOf(ctx, ctx.player);
    // The old secret was checked outside the writer, so it must still be the one in force.
    if (login.password?.hash !== replaces) throw new Refusal("wrong_password");
    const holder = await ctx.get(usernames, fold(password.username));
    if (holder !== undefined && holder !== ctx.player) throw new Refusal("username_taken");

    if (login.password) ctx.remove(usernames, fold(login.password.username));
    ctx.put(usernames, fold(password.username), ctx.player);
    if (login.password) return { epoch: revoke(ctx, { ...login, password }) };
    ctx.put(logins, ctx.player, { ...login, password });
    await ctx.describe({ saved: true });
    return { epoch: login.epoch };
  },
});

export const revokeTokens = command({
  name: "revoke_tokens",
  summary: "Ends every token of a player.",
  route: undefined,
  access: "system",
  uses: [logins],
  input: Nothing,
  result: z.object({ epoch: z.int(), saved: z.boolean() }),
  async run(ctx) {
    const login = await loginOf(ctx, ctx.player);
    return { epoch: revoke(ctx, login), saved: isSaved(await ctx.subject()) };
  },
});
