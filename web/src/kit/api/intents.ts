// An intent is one thing that a player asked for. Until its outcome is known it keeps its
// idempotency key, in storage that outlives a dialog or a reload and that all tabs share.
import { newKey, type Route } from "../../../../src/sdk/client/index.ts";
import { claimsOf, ofRealm, token } from "./token.ts";

export interface Intent {
  key: string;
  route: Route;
  /** Equal for two requests that ask for the same thing. */
  identity: string;
  /** The player who asked and the path that they asked of, whatever the method. */
  resource: string;
  /** These are sent as they first were. A reworded reason or a new price makes no new intent. */
  terms: { reason?: unknown; maxPrice?: unknown; quote?: unknown };
  at: number;
}

/** The server remembers a command's key for this long. */
const LIFETIME_MS = 7 * 24 * 3600 * 1000;
const PREFIX = `guildhall.${ofRealm("intent")} `;

const SETS_PASSWORD: readonly Route[] = ["PUT /v1/players/{id}/account", "POST /v1/auth/recovery"];

/** Their input is secret, so none of it is stored. The server tells a repeat from a new request. */
const SECRET_INPUT: readonly Route[] = [
  ...SETS_PASSWORD,
  "POST /v1/auth/link",
  "POST /v1/players/{id}/role",
];

/** The key of one of these may be the only way to the player's token, so it never lapses. */
export const endsToken = ({ route }: Intent): boolean =>
  route === "DELETE /v1/players/{id}/tokens" || SETS_PASSWORD.includes(route);

export const setsPassword = ({ route }: Intent): boolean => SETS_PASSWORD.includes(route);

export const hasSecretInput = ({ route }: Intent): boolean => SECRET_INPUT.includes(route);

/** For a browser whose storage is blocked or full. */
const unsaved = new Map<string, Intent>();

// Each intent has a storage entry of its own, so that two tabs never overwrite each other's.
export function openIntents(): Intent[] {
  try {
    const saved = Object.entries<string>(localStorage).filter(([name]) => name.startsWith(PREFIX));
    return [...unsaved.values(), ...saved.map(([, json]) => JSON.parse(json) as Intent)];
  } catch {
    return [...unsaved.values()];
  }
}

/** Whether a new password may be in force whose recovery code was never shown. */
export const isPasswordInDoubt = (): boolean => openIntents().some(setsPassword);

export function keepIntent(intent: Intent): void {
  try {
    localStorage.setItem(PREFIX + intent.key, JSON.stringify(intent));
  } catch {
    unsaved.set(intent.key, intent);
  }
}

export function dropIntents(isDropped: (intent: Intent) => boolean): void {
  for (const { key } of openIntents().filter(isDropped)) {
    if (!unsaved.delete(key)) localStorage.removeItem(PREFIX + key);
  }
}

/**
 * For an intent whose outcome is now known. A PUT or DELETE also overrides what was asked of its
 * path before, so freezing a player, unfreezing and freezing again are three intents.
 */
export function closeIntent({ key, route, resource }: Intent): void {
  const overrides = !route.startsWith("POST ");
  dropIntents((open) => open.key === key || (overrides && open.resource === resource));
}

const describeFile = (_name: string, value: unknown): unknown =>
  value instanceof File ? [value.name, value.size, value.lastModified] : value;

export function newIntent(route: Route, input: object, player = "me"): Intent {
  const { reason, maxPrice, quote, ...fields } = input as Record<string, unknown>;
  const path = route
    .replace(/^\w+ /, "")
    .replace(/\{(\w+)\}/g, (_whole, name: string) =>
      name === "id" ? player : String(fields[name]),
    );
  const resource = `${claimsOf(token.get()).sub ?? ""} ${path}`;
  const asked = SECRET_INPUT.includes(route) ? {} : fields;
  const identity = SETS_PASSWORD.includes(route)
    ? "password"
    : JSON.stringify([route, resource, asked], describeFile);
  return {
    key: newKey(),
    route,
    identity,
    resource,
    terms: { reason, maxPrice, quote },
    at: Date.now(),
  };
}

/** The open intent that asks for the same as a new one, if there is one. */
export function findIntent({ identity, at: now }: Intent): Intent | undefined {
  dropIntents((open) => !endsToken(open) && open.at < now - LIFETIME_MS);
  return openIntents().find((open) => open.identity === identity);
}
