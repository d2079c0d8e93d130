import { hash as digest, randomBytes, randomInt, scrypt, timingSafeEqual } from "node:crypto";
import { plainText, Refusal } from "../../../engine/index.ts";

/** 16 MiB and five passes: one of the scrypt settings that OWASP lists as equivalent. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

/** A few seconds of work. Whoever comes after these is told to try again. */
const QUEUE_LIMIT = 32;
let queued = 0;
let lastInQueue: Promise<unknown> = Promise.resolve();

/**
 * One hash runs at a time in a process. Hashing shares libuv's four threads with reading files and
 * signing tokens, which would otherwise wait behind every password that anyone has sent.
 */
function enqueue<T>(work: () => Promise<T>): Promise<T> {
  if (queued >= QUEUE_LIMIT) throw new Refusal("busy");
  queued++;
  const result = lastInQueue.then(work).finally(() => queued--);
  lastInQueue = result.catch(() => undefined);
  return result;
}

const derive = (secret: string, salt: string, cost: typeof COST): Promise<Buffer> =>
  enqueue(
    () =>
      new Promise((resolve, reject) => {
        scrypt(secret.normalize("NFKC"), salt, 32, cost, (error, key) => {
          if (error) reject(error);
          else resolve(key);
        });
      }),
  );

/** The cost is stored with the hash, so that it can be raised later. */
export async function hashSecret(secret: string, cost = COST): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(secret, salt, cost);
  return [cost.N, cost.r, cost.p, salt, key.toString("base64url")].join("$");
}

/** With no hash it takes just as long, so that timing does not tell which usernames exist. */
export async function verifySecret(secret: string, hash: string | undefined): Promise<boolean> {
  if (hash === undefined) return hashSecret(secret).then(() => false);
  const [N, r, p, salt = "", key = ""] = hash.split("$");
  const derived = await derive(secret, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}

/** No letters that can be mistaken for a digit. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

export const randomCode = (length: number): string =>
  Array.from({ length }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join("");

/**
 * A code is made from a password's salted hash and from secrets of the request that set it. So a
 * repeat of that request gets the same code, though the code is never stored.
 */
export function recoveryCodeOf(secrets: readonly unknown[]): string {
  const bytes = digest("sha256", JSON.stringify(secrets), "buffer").subarray(0, 20);
  const letters = Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join("");
  return letters.toUpperCase().replace(/.{5}(?!$)/g, "$&-");
}

/** A recovery code as someone copies it from paper: any case, any separators, O for 0, I for 1. */
export const normalizeCode = (code: string): string =>
  plainText(code)
    .replaceAll("o", "0")
    .replace(/[il]/g, "1")
    .replace(/[^0-9a-z]/g, "");
