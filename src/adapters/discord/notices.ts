// What announcements and direct messages share, in carrying stored notices to Discord.
import { hash } from "node:crypto";
import { DAY } from "../../engine/index.ts";

export const NOTICES_AT_ONCE = 1000;
export const STALE_AFTER = 3 * DAY;

/** Discord drops a message that repeats a recent nonce, so a retry posts nothing twice. */
export const nonceOf = (recipient: string, realm: string, notice: number): string =>
  hash("sha256", `${recipient} ${realm} ${notice}`, "base64url").slice(0, 25);
