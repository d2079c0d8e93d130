import { z } from "zod";
import { command, defineDocument, fold, isSaved, Name, nameList } from "../../../engine/index.ts";
import { query, Refusal, type CommandContext, type QueryContext } from "../../../engine/index.ts";
import { markSaved } from "./guests.ts";
import { pauseIdentities, waysChanged } from "./identities/pausing.ts";
import { removeLink } from "./links.ts";
import { isInForce, Revocations, TokenFacts, withSignedOut } from "./revocation.ts";
import { isSignUpOpen } from "./sign-up.ts";

const Password = z.object({
  username: z.string(),
  hash: z.string(),
  recoveryHash: z.string(),
  /** Of the idempotency key of the request that set it. */
  keyHash: z.string().optional(),
  noStaffRights: z.literal(true).optional(),
});

/** A request that ends the token with which it was made, and is answered with a new one. */
const Renewal = z.object({ token: z.string(), epoch: z.int(), keyHash: z.string().optional() });
export type Renewal = z.output<typeof Renewal>;

const Login = Revocations.extend({
  password: Password.optional(),
  /** The request that began this epoch. Its reply may have been lost, so it can be repeated. */
  renewal: Renewal.optional(),
  /** The epoch that the player's deletion began. */
  deletedIn: z.int().optional(),
});
export type Login = z.output<typeof Login>;

/** How a player signs in, by player id. */
export const logins = defineDocument({ kind: "login", version: 1, schema: Login });

/** Who holds each username, by its folded form. */
export const usernames = defineDocument({
  kind: "username",
  version: 1,
  schema: z.string(),
  listings: (_player, username) => [[nameList("username", username), 0]],
});

/** Who holds a username, or else those who hold one that looks like it. Older ones may be several. */
async function holdersOf(ctx: QueryContext, username: string): Promise<string[]> {
  const holder = await ctx.get(usernames, fold(username));
  if (holder !== undefined) return [holder];
  const alike = await ctx.getMany(usernames, await ctx.named("username", username, 2));
  return alike.filter((player) => player !== undefined);
}

export const NO_LOGIN: Login = { epoch: 0 };

export const loginOf = async (ctx: QueryContext, player: string): Promise<Login> =>
  (await ctx.get(logins, player)) ?? NO_LOGIN;

/** Begins a new epoch, which ends every earlier token and link, and closes the tokens' sockets. */
export async function revoke(
  ctx: CommandContext,
  login: Login,
  renewal?: Renewal,
): Promise<number> {
  const epoch = login.epoch + 1;
  const { password, deletedIn } = login;
  ctx.put(logins, ctx.player, { epoch, password, deletedIn, renewal });
  await removeLink(ctx, ctx.player);
  ctx.notify(ctx.player, "signed_out", { epoch });
  ctx.emit("tokens_revoked");
  return epoch;
}

/** Whether the login's epoch began with a request under this idempotency key. */
export const wasRenewedWith = ({ renewal }: Login, keyHash: string | undefined): boolean =>
  keyHash !== undefined && keyHash === renewal?.keyHash;

/** Refuses a request whose token, of that epoch, was ended while the request was under way. */
export function requireSameEpoch(login: Login, epoch: number | undefined): void {
  if (epoch !== undefined && epoch !== login.epoch) throw new Refusal("unauthorized");
}

export const readLogin = query({
  name: "read_login",
  summary: "Reads a player's epoch and password hashes.",
  access: "system",
  input: z.strictObject({ player: z.string() }),
  result: Login,
  run: (ctx, { player }) => loginOf(ctx, player),
});

export const findLogin = query({
  name: "find_login",
  summary: "Finds the player who holds a username, with their login.",
  access: "system",
  input: z.strictObject({ username: z.string() }),
  result: Login.extend({ player: z.string() }).optional(),
  async run(ctx, { username }) {
    const [player, another] = await holdersOf(ctx, username);
    return player && !another ? { player, ...(await loginOf(ctx, player)) } : undefined;
  },
});

export const createGuest = command({
  name: "create_guest",
  summary: "Creates a player who signed themselves up.",
  access: "system",
  createsPlayer: true,
  input: z.strictObject({ name: Name }),
  async run(ctx, { name }) {
    if (!isSignUpOpen(ctx)) throw new Refusal("sign_up_closed");
    await ctx.createSubject({ name, origin: "guest" });
    await ctx.settle();
    // Unlike `joined`, this comes after any reward for joining.
    ctx.emit("built_in_guest_created");
    return {};
  },
});

export const setPassword = command({
  name: "set_password",
  summary: "Stores a username and hashes. Replacing a password ends every earlier token.",
  access: "system",
  uses: [logins],
  input: z.strictObject({
    password: Password,
    replaces: z.string().optional(),
    renewal: Renewal.optional(),
    placeholder: z.string().optional(),
  }),
  result: z.object({ epoch: z.int() }),
  async run(ctx, { password, replaces, renewal, placeholder }) {
    const login = await loginOf(ctx, ctx.player);
    requireSameEpoch(login, renewal?.epoch);
    // The old secret was checked outside the writer, so it must still be the one in force.
    if (login.password?.hash !== replaces) throw new Refusal("wrong_password");
    const holders = await holdersOf(ctx, password.username);
    if (holders.some((holder) => holder !== ctx.player)) throw new Refusal("username_taken");

    if (login.password) ctx.remove(usernames, fold(login.password.username));
    ctx.put(usernames, fold(password.username), ctx.player);
    if (login.password) {
      await pauseIdentities(ctx);
      return { epoch: await revoke(ctx, { ...login, password }, renewal) };
    }
    ctx.put(logins, ctx.player, { ...login, password });
    await markSaved(ctx, password.username, placeholder);
    waysChanged(ctx);
    return { epoch: login.epoch };
  },
});

export const revokeTokens = command({
  name: "revoke_tokens",
  summary: "Ends every token of a player.",
  access: "system",
  uses: [logins],
  input: z.strictObject({ renewal: Renewal.optional() }),
  result: z.object({ epoch: z.int(), saved: z.boolean() }),
  async run(ctx, { renewal }) {
    const login = await loginOf(ctx, ctx.player);
    const saved = isSaved(await ctx.subject());
    if (wasRenewedWith(login, renewal?.keyHash)) return { epoch: login.epoch, saved };
    requireSameEpoch(login, renewal?.epoch);
    return { epoch: await revoke(ctx, login, renewal), saved };
  },
});

export const endToken = command({
  name: "end_token",
  summary: "Ends one token of a player, and closes its sockets.",
  access: "system",
  input: TokenFacts.extend({ player: z.string() }),
  async run(ctx, { player, ...token }) {
    const login = await loginOf(ctx, player);
    if (!isInForce(token, login)) return {};
    const revocations = withSignedOut(login, token, ctx.now);
    ctx.put(logins, player, { ...login, ...revocations });
    ctx.notify(player, "signed_out", revocations);
    return {};
  },
});
