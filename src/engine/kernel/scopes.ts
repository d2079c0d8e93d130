import type { Caller, Operation } from "./operations.ts";
import { Refusal } from "../../common/refusal.ts";

/** What an API key can be limited to. Every route that needs a credential is under exactly one. */
export const SCOPES = {
  read: "Read what players can read, for any player, and open the socket.",
  play: "Do what players can do, as any player.",
  players: "Create and rename players, and give or end their tokens.",
  events: "Report events and match results.",
  grants: "Give currency, items, badges and plans.",
  admin: "Run the realm: sales, orders, the audit and whatever else needs a key.",
} as const;
export type Scope = keyof typeof SCOPES;

export const isOpenToPlayers = ({ access }: Operation): boolean =>
  access === "self" || access === "member" || access === "public";

/** Undefined for an operation that anyone may call. */
export function scopeOf(operation: Operation): Scope | undefined {
  if (operation.access === "public") return undefined;
  if (operation.scope) return operation.scope;
  if (!isOpenToPlayers(operation)) return "admin";
  return operation.route?.startsWith("GET ") ? "read" : "play";
}

export function requireScope({ scopes }: Caller, scope: Scope | undefined): void {
  if (scopes && scope && !scopes.includes(scope)) throw new Refusal("missing_scope", { scope });
}

/** Guards what would let a key exceed its scopes: making keys or staff, or signing in as staff. */
export function requireFullRights({ scopes }: Caller): void {
  if (scopes) throw new Refusal("forbidden", { access: "full" });
}
