import { DEFAULT_REALM, Refusal, type Caller, type Engine } from "../../engine/index.ts";
import { hashKey, keyFinder } from "./api-keys.ts";
import { logins, NO_LOGIN, wasRenewedWith, type Login } from "./sign-in/logins.ts";
import { isInForce } from "./sign-in/revocation.ts";
import { keyHashOf, type TokenCaller } from "./sign-in/sessions.ts";
import { Tokens, type CheckedToken } from "./sign-in/tokens.ts";

export interface Identity {
  realm: string;
  caller: Caller;
  /** Set when the credential is a player's token. */
  token?: CheckedToken;
}

/**
 * Says whose a bearer credential is, or refuses with `unauthorized`.
 * @param renewalKey The idempotency key of a request that ends its own token.
 */
export type Authenticate = (credential: string, renewalKey?: string) => Promise<Identity>;

function requireInForce(token: CheckedToken, login: Login, renewalKey: string | undefined): void {
  if (isInForce(token, login)) return;
  if (login.renewal?.token === token.id && wasRenewedWith(login, keyHashOf(renewalKey))) return;
  throw new Refusal(
    "unauthorized",
    token.epoch < (login.deletedIn ?? 0) ? { cause: "deleted" } : {},
  );
}

/** `apiKey` is the key from the settings. It is never stored, so changing the setting revokes it. */
export function authenticator(engine: Engine, apiKey: string | undefined): Authenticate {
  const tokens = Tokens.of(engine);
  const configured = apiKey && hashKey(apiKey);
  const findKey = keyFinder(engine.store.install);

  return async (credential, renewalKey) => {
    const token = credential.startsWith("eyJ") && (await tokens.check(credential));
    if (token) {
      const { sub: player, realm, noStaffRights } = token;
      const login = (await engine.document(realm, logins, player)) ?? NO_LOGIN;
      requireInForce(token, login, renewalKey);
      const caller: TokenCaller = { kind: "player", id: player, noStaffRights, token };
      return { realm, caller, token };
    }
    const hashed = hashKey(credential);
    if (hashed === configured) {
      return { realm: DEFAULT_REALM, caller: { kind: "key", id: "configured" } };
    }
    const key = await findKey(hashed);
    if (!key) throw new Refusal("unauthorized");
    return { realm: key.realm, caller: { kind: "key", id: key.id, scopes: key.scopes } };
  };
}
