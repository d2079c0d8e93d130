// What this browser remembers while it is away at a sign-in provider's page.
import { createSavedStore, type Reply } from "../kit/index.ts";

export interface Visit {
  provider: { id: string; name: string };
  verifier: string;
  realm: string;
  /** The page on which it began. */
  from: string;
  /** The player to link the account to. Without one, it is a sign-in. */
  linksTo?: string;
  /** Set once the provider has vouched for the account. */
  account?: Reply<"POST /v1/auth/callbacks">;
  /** Set when the realm is settled, by the address or by the player's choice. */
  isChosen: boolean;
}

// Not the tab's own storage, since a provider's phone app may send the player back in a new tab.
const saved = createSavedStore("sign-in");

export const loadVisit = (): Visit | undefined =>
  (JSON.parse(saved.reload() ?? "null") as Visit | null) ?? undefined;

export const saveVisit = (visit: Visit | undefined): void =>
  saved.set(visit ? JSON.stringify(visit) : null);
