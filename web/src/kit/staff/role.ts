import type { StaffRole } from "../../../../src/engine/index.ts";
import { useRead } from "../index.ts";

export const ROLE = "GET /v1/players/{id}/role";

export const ROLES: readonly StaffRole[] = ["moderator", "admin", "owner"];

/** Tells whether the signed-in player has at least a role. It only decides what to offer. */
export function useMay(): (least: StaffRole) => boolean {
  const role = useRead(ROLE, {}).data?.role;
  return (least) => (role ? ROLES.indexOf(role) : -1) >= ROLES.indexOf(least);
}
