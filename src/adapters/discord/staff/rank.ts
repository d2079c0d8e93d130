import type { StaffRole } from "../../../engine/index.ts";
import { ownRealmOf, type Binding } from "../bindings.ts";
import type { Membership, Survey } from "../port.ts";

/** What Discord says of a member in one server. */
export interface Credentials {
  /** They have Manage Server. */
  manager: boolean;
  ownsServer: boolean;
  roles: readonly string[];
}

export interface Standing extends Credentials {
  /** They own the bot's application, and so run this Guildhall. */
  operator: boolean;
}

export const isServerStaff = ({ manager, roles }: Credentials, staffRole?: string): boolean =>
  manager || (staffRole !== undefined && roles.includes(staffRole));

/**
 * The staff role that a member's Discord permissions give them in the server's realm. An owner can
 * make API keys, and so act as anyone. So only those who already outrank everyone in the realm
 * become one.
 */
export function rankOf(
  server: string,
  { realm, trusted }: Binding,
  standing: Standing,
  staffRole: string | undefined,
): StaffRole | undefined {
  if (!isServerStaff(standing, staffRole)) return undefined;
  if (standing.operator) return "owner";
  if (!trusted) return undefined;
  return standing.ownsServer && realm === ownRealmOf(server) ? "owner" : "admin";
}

/** From the REST API, for a member who is not in an interaction. */
export function credentialsOf(survey: Survey, user: string, { roles }: Membership): Credentials {
  const ownsServer = survey.owner === user;
  const held = survey.roles.filter(({ id, rank }) => rank === 0 || roles.includes(id));
  return { roles, ownsServer, manager: ownsServer || held.some(({ manages }) => manages) };
}
