import { DEFAULT_REALM, Refusal, SYSTEM, type Caller, type Engine } from "../engine/index.ts";
import { hashKey, keyFinder } from "./api-keys.ts";
import { readLogin } from "./sign-in/logins.ts";
import { Tokens } from "./sign-in/tokens.ts";

export interface Identity {
  realm: string;
  caller: Caller;
  /** Of a player's token. */
  epoch?: number;
  /** When a token that has a lifetime ends, in seconds since 1970. */
  exp?: number;
}

/** Says whose a bearer credential is, or refuses with `unauthorized`. */
export type Authenticate = (credential: string) => Promise<Identity>;

/** `apiKey` is the key from the settings. It is never stored, so changing the setting revokes it. */
export function authenticator(engine: Engine, apiKey: string | undefined): Authenticate {
  const tokens = Tokens.of(engine);
  const configured = apiKey && hashKey(apiKey);
  const findKey = keyFinder(engine.store.install);

  return async (credential) => {
    const claims = credential.startsWith("eyJ") && (await tokens.check(credential));
    if (claims) {
      const { sub: player, realm, epoch, exp } = claims;
      const login = await engine.call(readLogin, { player }, { realm, caller: SYSTEM });
      if (login.epoch !== epoch) throw new Refusal("unauthorized");
      return { realm, caller: { kind: "player", id: player }, epoch, exp };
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
