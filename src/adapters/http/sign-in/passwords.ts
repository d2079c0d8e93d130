import { z } from "zod";
import { effect, fold, Name, Refusal, type EffectContext } from "../../../engine/index.ts";
import { placeholderNameOf } from "./guests.ts";
import { findLogin, readLogin, setPassword, type Login, type Renewal } from "./logins.ts";
import { hashSecret, normalizeCode, randomCode, recoveryCodeOf, verifySecret } from "./secrets.ts";
import { keyHashOf, lacksStaffRights, openSession, renewalOf } from "./sessions.ts";
import { Secret, Session, shieldStaff } from "./sessions.ts";

const NewPassword = z.string().min(8, "use at least 8 characters").max(256);
const Saved = Session.extend({
  recoveryCode: z.string().describe("Shown this once. It works one time."),
});
type Saved = z.output<typeof Saved>;

interface Change {
  player: string;
  username: string;
  password: string;
  noStaffRights: true | undefined;
  renewal?: Renewal;
}

/** The reply again, if the password in force was set by this same request. */
async function repeatOf(
  ctx: EffectContext,
  login: Login,
  change: Change,
): Promise<Saved | undefined> {
  const { epoch, password: stored } = login;
  const isRepeat =
    ctx.key !== undefined &&
    stored?.keyHash !== undefined &&
    stored.keyHash === keyHashOf(ctx.key) &&
    fold(stored.username) === fold(change.username) &&
    (await verifySecret(change.password, stored.hash));
  if (!isRepeat) return undefined;
  const noStaffRights = stored.noStaffRights ?? change.noStaffRights;
  const session = await openSession(ctx, change.player, { epoch, noStaffRights });
  return { ...session, recoveryCode: recoveryCodeOf([stored.hash, change.password, ctx.key]) };
}

/** @param authorize Refuses a caller who may not replace the password that `login` has. */
async function changePassword(
  ctx: EffectContext,
  login: Login,
  change: Change,
  authorize: () => Promise<void>,
): Promise<Saved> {
  const { player, username, noStaffRights, renewal } = change;
  const repeat = await repeatOf(ctx, login, change);
  if (repeat) return repeat;
  await authorize();

  const keyHash = keyHashOf(ctx.key);
  const hash = await hashSecret(change.password);
  const recoveryCode = recoveryCodeOf([hash, change.password, keyHash ? ctx.key : randomCode(32)]);
  const recoveryHash = await hashSecret(normalizeCode(recoveryCode));
  const password = { username, hash, recoveryHash, keyHash, noStaffRights };
  try {
    const placeholder = await placeholderNameOf(ctx, player);
    const input = { password, replaces: login.password?.hash, renewal, placeholder };
    const { epoch } = (await ctx.callAsServer(setPassword, input, player)).result;
    return { ...(await openSession(ctx, player, { epoch, noStaffRights })), recoveryCode };
  } catch (error) {
    // A copy of this request may have been stored while this one was being hashed.
    const copy = await repeatOf(ctx, await ctx.callAsServer(readLogin, { player }), change);
    if (!copy) throw error;
    return copy;
  }
}

export const signInWithPassword = effect({
  name: "sign_in_with_password",
  summary: "Signs in to a saved account.",
  route: "POST /v1/auth/password",
  access: "public",
  input: z.strictObject({ username: Name, password: Secret }),
  result: Session,
  async run(ctx, { username, password }) {
    const login = await ctx.callAsServer(findLogin, { username });
    const matches = await verifySecret(password, login?.password?.hash);
    if (!login || !matches) throw new Refusal("wrong_credentials");
    const noStaffRights = login.password?.noStaffRights;
    return openSession(ctx, login.player, { epoch: login.epoch, noStaffRights });
  },
});

export const recoverAccount = effect({
  name: "recover_account",
  summary: "Sets a new password with the recovery code, and ends every earlier token.",
  route: "POST /v1/auth/recovery",
  access: "public",
  input: z.strictObject({ username: Name, recoveryCode: Secret, password: NewPassword }),
  result: Saved,
  async run(ctx, { username, recoveryCode, password }) {
    const found = await ctx.callAsServer(findLogin, { username });
    // An unknown username takes the same steps, so that timing does not tell which ones exist.
    const login: Login = found ?? { epoch: 0 };
    const player = found?.player ?? "";
    const old = login.password;
    const noStaffRights = old?.noStaffRights;
    const change = { player, username: old?.username ?? username, password, noStaffRights };
    return changePassword(ctx, login, change, async () => {
      const matches = await verifySecret(normalizeCode(recoveryCode), old?.recoveryHash);
      if (!matches) throw new Refusal("wrong_recovery_code");
    });
  },
});

export const saveAccount = effect({
  name: "save_account",
  summary: "Sets a username and password. Changing them ends every token but the one returned.",
  route: "PUT /v1/players/{id}/account",
  access: "self",
  scope: "players",
  input: z.strictObject({
    username: Name,
    password: NewPassword,
    currentPassword: Secret.optional().describe("Needed to change a password."),
  }),
  result: Saved,
  async run(ctx, { username, password, currentPassword = password }) {
    await shieldStaff(ctx);
    const { player } = ctx;
    const login = await ctx.callAsServer(readLogin, { player });
    const noStaffRights = lacksStaffRights(ctx.caller);
    const change = { player, username, password, noStaffRights, renewal: renewalOf(ctx) };
    return changePassword(ctx, login, change, async () => {
      if (login.password && !(await verifySecret(currentPassword, login.password.hash))) {
        throw new Refusal("wrong_password");
      }
    });
  },
});
