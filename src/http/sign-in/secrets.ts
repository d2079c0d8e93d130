import { randomBytes, randomInt, scrypt, timingSafeEqual } from "node:crypto";
import { fold } from "../../engine/index.ts";

/** 16 MiB and five passes: one of the scrypt settings that OWASP lists as equivalent. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

function derive(secret: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(secret.normalize("NFKC"), salt, 32, cost, (error, key) => {
      if (error) reject(error);
      else resolve(key);
    });
  });
}

/** The cost is stored with the hash, so that it can be raised later. */
export async function hashSecret(secret: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(secret, salt, COST);
  return [COST.N, COST.r, COST.p, salt, key.toString("base64url")].join("$");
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

export const newRecoveryCode = (): string =>
  Array.from({ length: 4 }, () => randomCode(5).toUpperCase()).join("-");

/** A recovery code as someone copies it from paper: any case, any separators, O for 0, I for 1. */
export const normalizeCode = (code: string): string =>
  fold(code)
    .replaceAll("o", "0")
    .replace(/[il]/g, "1")
    .replace(/[^0-9a-z]/g, "");
