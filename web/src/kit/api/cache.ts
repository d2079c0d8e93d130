import { QueryClient, type Query, type QueryKey } from "@tanstack/react-query";
import type { Reply, Route } from "../../../../src/sdk/client/index.ts";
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
const STEADY: readonly ReadRoute[] = [
  "GET /v1/realm",
  "GET /v1/phrasebooks/{locale}",
  "GET /v1/catalog",
];

export const routeOf = ({ queryKey }: Pick<Query, "queryKey">): ReadRoute =>
  queryKey[0] as ReadRoute;

export const isChangeable = (query: Pick<Query, "queryKey">): boolean =>
  !STEADY.includes(routeOf(query));

export const cache = new QueryClient({
  // The client retries by itself, and a request that cannot be sent should fail in plain sight.
  defaultOptions: {
    queries: {
      retry: false,
      networkMode: "always",
      staleTime: (query) => (isChangeable(query) ? 1000 : 30_000),
    },
  },
});

export const cachedMe = (): Me | undefined => cache.getQueryData(ME);

/**
 * When each route last changed, and when anything about the player did, by `performance.now()`.
 * freshness.ts fetches the reads that are older than that.
 */
export const changedAt = { routes: new Map<ReadRoute, number>(), player: 0 };

/** Has these routes fetched again if they are on screen, and otherwise when they next are. */
export function refresh(...routes: readonly ReadRoute[]): void {
  for (const route of routes) changedAt.routes.set(route, performance.now());
}

/** For when something has happened to the player, which may have changed anything on screen. */
export function refreshShown(): void {
  changedAt.player = performance.now();
}

export const refreshEverything = (): void => void cache.invalidateQueries();

/**
 * Fetches the player and the named routes at once, and the rest of the screen soon. A read that is
 * under way is dropped, since its answer would show the page as it was before the action.
 */
export async function refreshAfterAction(routes: readonly ReadRoute[]): Promise<void> {
  refreshShown();
  // Named, the player's route stands for every player on screen, and not only the signed-in one.
  if (!routes.includes("GET /v1/players/{id}")) void cache.invalidateQueries({ queryKey: ME });
  await Promise.all(routes.map((route) => cache.invalidateQueries({ queryKey: [route] })));
}

export function applyBalances(balances: Me["balances"]): void {
  const me = cachedMe();
  if (!me || Object.entries(balances).every(([id, amount]) => me.balances[id] === amount)) return;
  cache.setQueryData(ME, { ...me, balances: { ...me.balances, ...balances } });
  refreshShown();
  // A read that is under way may be older than these balances.
  if (cache.isFetching({ queryKey: ME })) void cache.invalidateQueries({ queryKey: ME });
}

// Whoever signs in next must not see what the last player did.
token.subscribe(() => {
  if (token.get() === null) cache.removeQueries({ predicate: isChangeable });
});

// Replies hold names in the language that they were asked in.
onLocaleChange(refreshEverything);
