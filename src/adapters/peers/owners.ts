import { hash } from "node:crypto";
import { DEFAULT_REALM } from "../../engine/index.ts";
import type { Process } from "./leases.ts";

type Candidate = Pick<Process, "id" | "startedAt">;

/**
 * Rendezvous hashing: every process picks the same owner with nothing stored for the realm, and one
 * that comes or goes moves only its own share. `default` stays with the oldest, so that in an install
 * with one realm a standby takes nothing over until it has to.
 */
export function ownerAmong<T extends Candidate>(processes: readonly [T, ...T[]], realm: string): T {
  const rankOf = ({ id, startedAt }: T): string =>
    realm === DEFAULT_REALM
      ? `${String(startedAt).padStart(16, "0")} ${id}`
      : hash("sha256", `${id} ${realm}`);
  return processes.reduce((best, each) => (rankOf(each) < rankOf(best) ? each : best));
}
