import type { StaffRole } from "../../../../src/engine/index.ts";
import { useRead } from "../../kit/index.ts";

export const ROLE = "GET /v1/players/{id}/role";

const RANKS: Record<StaffRole, number> = { moderator: 1, admin: 2, owner: 3 };

/** Tells whether the signed-in player has at least a role. It only decides what to offer. */
export function useMay(): (least: StaffRole) => boolean {
  const role = useRead(ROLE, {}).data?.role;
  return (least) => (role ? RANKS[role] : 0) >= RANKS[least];
}
