import { RateLimiterMemory } from "rate-limiter-flexible";
import { matchKey, Name, Refusal, type Call, type Operation } from "../../../engine/index.ts";
import { rateLimited } from "../limits.ts";
import { PASSWORD } from "./identities/commands.ts";
import { linkIdentity, unlinkIdentity } from "./identities/linking.ts";
import { saveAccount, signInWithPassword } from "./passwords.ts";

const WINDOW_SECONDS = 300;
/** Wrong passwords for one account from one network. */
const PER_NETWORK = 10;
/** After this many from all networks together, each network gets only `PER_NETWORK_IN_ATTACK`. */
const PER_ACCOUNT = 20;
/** Never 0, or anyone could lock an owner out by guessing. */
const PER_NETWORK_IN_ATTACK = 2;

const WRONG = ["wrong_credentials", "wrong_password"];

/** The account whose password a call tests. A recovery code is too long to be guessed. */
export function guessedAccount(
  operation: Operation,
  input: Record<string, unknown>,
  { realm, player }: Call,
): string | undefined {
  const testsOwn =
    operation === saveAccount ||
    (operation === unlinkIdentity && input.provider === PASSWORD) ||
    (operation === linkIdentity && input.currentPassword !== undefined);
  if (testsOwn) return `${realm} player ${player}`;
  if (operation !== signInWithPassword) return undefined;
  return `${realm} username ${matchKey(Name.safeParse(input.username).data ?? "")}`;
}

/** Runs a test of an account's password, or refuses with `rate_limited`. */
export type GuessLimit = <T>(
  account: string,
  network: string,
  test: () => Promise<T>,
) => Promise<T>;

/** Each process counts for itself. */
export function guessLimit(): GuessLimit {
  const counts = new RateLimiterMemory({ points: PER_ACCOUNT, duration: WINDOW_SECONDS });
  return async (account, network, test) => {
    const keys = [`${network} ${account}`, `all ${account}`] as const;
    // A guess counts from its start, or a burst would be through before the first was found wrong.
    const [own, all] = await Promise.all([counts.penalty(keys[0]), counts.penalty(keys[1])]);
    let wasWrong = false;
    try {
      const allowed = all.consumedPoints > PER_ACCOUNT ? PER_NETWORK_IN_ATTACK : PER_NETWORK;
      if (own.consumedPoints > allowed) throw rateLimited(own);
      return await test();
    } catch (error) {
      wasWrong = error instanceof Refusal && WRONG.includes(error.code);
      throw error;
    } finally {
      if (!wasWrong) await Promise.all(keys.map((key) => counts.reward(key)));
    }
  };
}
