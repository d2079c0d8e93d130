import { hash, randomBytes } from "node:crypto";
import { SignJWT } from "jose/jwt/sign";
import { jwtVerify } from "jose/jwt/verify";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { SECOND, deletedRealmKey, installSecret, type Engine } from "../../../engine/index.ts";

const SECRET = "secret:tokens";

const Claims = z.object({
  sub: z.string(),
  realm: z.string(),
  /** A token works only while this equals the player's own epoch. */
  epoch: z.int(),
  /** Set when a realm of this name was deleted before. A lower one is a token of the old realm. */
  since: z.int().optional(),
  exp: z.number().optional(),
  noStaffRights: z.literal(true).optional(),
});
type Claims = z.output<typeof Claims>;

export interface CheckedToken extends Claims {
  id: string;
}

/** It leaves the signature out, because base64 can spell one signature in several ways. */
const idOf = (token: string): string =>
  hash("sha256", token.slice(0, token.lastIndexOf(".")), "base64url").slice(0, 22);

/** Signs and checks players' tokens with the install's secret, which it makes on first use. */
export class Tokens {
  static readonly #byEngine = new WeakMap<Engine, Tokens>();
  readonly #engine: Engine;
  /** Checking a signature costs more than the rest of a read, so each is checked once. */
  readonly #checked = new LRUCache<string, CheckedToken>({ max: 20_000 });
  /** Each realm's `since`, read again every second. */
  readonly #since = new LRUCache<string, number>({
    max: 1000,
    ttl: SECOND,
    ignoreFetchAbort: true,
    fetchMethod: (realm) => this.#readSince(realm),
  });
  #secret: Uint8Array | undefined;

  private constructor(engine: Engine) {
    this.#engine = engine;
  }

  static of(engine: Engine): Tokens {
    const tokens = Tokens.#byEngine.get(engine) ?? new Tokens(engine);
    Tokens.#byEngine.set(engine, tokens);
    return tokens;
  }

  /**
   * Without a lifetime, in milliseconds, the token lasts until it is revoked. Such a token is the
   * same throughout an epoch, so that signed-out ones cannot pile up in a login.
   */
  async sign(claims: Omit<Claims, "exp" | "since">, lifetime?: number): Promise<string> {
    const seconds = (at: number): number => Math.floor(at / SECOND);
    const now = this.#engine.now();
    const since = (await this.#readSince(claims.realm)) || undefined;
    const token = new SignJWT({ ...claims, since }).setProtectedHeader({ alg: "HS256" });
    if (lifetime !== undefined) {
      token.setJti(randomBytes(9).toString("base64url"));
      token.setIssuedAt(seconds(now)).setExpirationTime(seconds(now + lifetime));
    }
    return token.sign(await this.#loadSecret());
  }

  async check(token: string): Promise<CheckedToken | undefined> {
    const now = this.#engine.now();
    let claims = this.#checked.get(token);
    if (!claims) {
      const options = { algorithms: ["HS256"], currentDate: new Date(now) };
      const verified = await jwtVerify(token, await this.#loadSecret(), options).catch(() => null);
      const { data } = Claims.safeParse(verified?.payload);
      claims = data && { ...data, id: idOf(token) };
      if (claims) this.#checked.set(token, claims);
    }
    if (!claims || (claims.exp ?? Infinity) * SECOND <= now) return undefined;
    const since = this.#since.get(claims.realm) ?? (await this.#since.fetch(claims.realm)) ?? 0;
    return (claims.since ?? 0) >= since ? claims : undefined;
  }

  async #readSince(realm: string): Promise<number> {
    return Number((await this.#engine.store.install.get(deletedRealmKey(realm))) ?? 0);
  }

  async #loadSecret(): Promise<Uint8Array> {
    return (this.#secret ??= await installSecret(this.#engine.store.install, SECRET));
  }
}
