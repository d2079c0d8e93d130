import { Name, Refusal } from "../../../../engine/index.ts";

/** Someone whom a provider has vouched for. */
export interface Account {
  /** Within it, the subject is unique. */
  issuer: string;
  subject: string;
  name?: string;
  /** The Discord servers that they are in and that have a realm. */
  servers?: { realm: string; name: string }[];
}

/** One visit of a browser to a provider's page. All but the verifier travel in the address. */
export interface Visit {
  redirectUri: string;
  state: string;
  nonce: string;
  verifier: string;
  challenge: string;
}

export interface Fault {
  detail: string;
  fix: string;
}

/** A method throws a `Refusal` for what the player sent, and anything else when the provider fails. */
export interface Provider {
  readonly id: string;
  readonly name: string;
  /** Checks an ID token or a ticket that a game got by itself. */
  verify?(credential: string, now: number): Promise<Account>;
  readonly redirect?: {
    urlOf(visit: Visit): Promise<string>;
    /** @param query That of the address at which the browser came back. */
    finish(visit: Visit, query: URLSearchParams, now: number): Promise<Account>;
  };
  /** Whether a realm takes only those accounts that have it among their `servers`. */
  isForMembers?(realm: string): Promise<boolean>;
  /** For `guildhall doctor`. */
  diagnose(redirectUri: string): Promise<Fault | undefined>;
}

export type Rejection =
  | "issuer"
  | "audience"
  | "signature"
  | "expired"
  | "malformed"
  | "ticket"
  | "banned"
  | "declined"
  | "paused"
  | "visit";

export const rejected = (of: Rejection): Refusal => new Refusal("credential_rejected", { of });

/** The first that can be a player's name. An email address is never shown to other players. */
export const firstName = (...names: unknown[]): string | undefined =>
  names.map((name) => Name.safeParse(name).data).find((name) => name && !name.includes("@"));

export const withQuery = (address: string, query: Record<string, string>): string => {
  const url = new URL(address);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url.href;
};
