import { QueryClient, type QueryKey } from "@tanstack/react-query";
import type { Reply, Route } from "../../../../src/client/index.ts";
import { onLocaleChange } from "../i18n/locale.ts";
import { token } from "./session.ts";

export type ReadRoute = Extract<Route, `GET ${string}`>;
export type Me = Reply<"GET /v1/players/{id}">;

export const keyOf = (route: ReadRoute, input: object = {}, player = "me"): QueryKey => [
  route,
  player,
  input,
];

const ME = keyOf("GET /v1/players/{id}");

/** What nothing that a player does can change. */
const STEADY: readonly unknown[] = [
  "GET /v1/realm",
  "GET /v1/phrasebooks/{locale}",
  "GET /v1/catalog",
] satisfies ReadRoute[];

const isChangeable = (query: { queryKey: QueryKey }): boolean =>
  !STEADY.includes(query.queryKey[0]);

export const cache = new QueryClient({
  // The client retries by itself, and a request that cannot be sent should fail in plain sight.
  defaultOptions: { queries: { retry: false, networkMode: "always", staleTime: 30_000 } },
});

export const cachedMe = (): Me | undefined => cache.getQueryData(ME);

/** Fetches these routes again if they are on screen, and otherwise when they next are. */
export function refresh(...routes: readonly ReadRoute[]): void {
  for (const route of routes) {
    // A first fetch is not restarted by being made stale, and its answer may be from before.
    void cache.cancelQueries({ queryKey: [route] });
    void cache.invalidateQueries({ queryKey: [route] });
  }
}

export const refreshEverything = (): void => void cache.invalidateQueries();

/** Fetches only the player and the named routes now. The rest waits until a page shows it anew. */
export async function refreshAfterAction(routes: readonly ReadRoute[]): Promise<void> {
  void cache.invalidateQueries({ predicate: isChangeable, refetchType: "none" });
  // Named, the player's route stands for every player on screen, and not only the signed-in one.
  if (!routes.includes("GET /v1/players/{id}")) void cache.invalidateQueries({ queryKey: ME });
  await Promise.all(routes.map((route) => cache.invalidateQueries({ queryKey: [route] })));
}

const BURST_MS = 400;
let burst: ReturnType<typeof setTimeout> | undefined;

/** For a chat command, which may have changed anything on screen. A burst costs one refresh. */
export function refreshShown(): void {
  clearTimeout(burst);
  burst = setTimeout(() => void cache.refetchQueries({ type: "active", stale: true }), BURST_MS);
}

export function applyBalances(balances: Me["balances"]): void {
  const me = cachedMe();
  if (!me || Object.entries(balances).every(([id, amount]) => me.balances[id] === amount)) return;
  cache.setQueryData(ME, { ...me, balances: { ...me.balances, ...balances } });
  // A read that is under way may be older than these figures.
  if (cache.isFetching({ queryKey: ME })) void cache.invalidateQueries({ queryKey: ME });
}

// Whoever signs in next must not see what the last player did.
token.subscribe(() => {
  if (token.get() === null) cache.removeQueries({ predicate: isChangeable });
});

// Replies hold names in the language that they were asked in.
onLocaleChange(refreshEverything);
