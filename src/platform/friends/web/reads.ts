import { useAll, useCommand, useFeature, useRead } from "guildhall/web";
import type { Command, Read, Reply, RowOf } from "guildhall/web";

export const FRIENDS = "GET /v1/players/{id}/friends";
export const REQUESTS = "GET /v1/players/{id}/friend-requests";
export const BLOCKS = "GET /v1/players/{id}/blocks";
export const RELATION = "GET /v1/players/{id}/friends/{player}";
export const SEARCH = "GET /v1/players/{id}/friend-search";
export const ALERTS = "GET /v1/players/{id}/friend-alerts";
export const ALL_READS = [FRIENDS, REQUESTS, BLOCKS, RELATION, SEARCH, ALERTS] as const;

export const LOOK = { icon: "three-friends", color: "#ff7ac2" };

export type Person = Reply<typeof RELATION>;
export type Friend = RowOf<typeof FRIENDS>;
export type Alerts = Reply<typeof ALERTS>;

/** Coming online sends no notice, so that it costs the server nothing while nobody is looking. */
const ONLINE_REFRESH_MS = 10_000;

export const useFriends = (): Read<Friend[]> =>
  useAll(FRIENDS, { limit: 100 }, { refetchInterval: ONLINE_REFRESH_MS });

export const onlineFirst = (friends: Friend[]): Friend[] =>
  friends.toSorted((a, b) => Number(b.online) - Number(a.online) || a.name.localeCompare(b.name));

export const useAlerts = (): Alerts | undefined =>
  useRead(ALERTS, {}, { enabled: useFeature("friends") }).data;

type Change = `${"PUT" | "DELETE"} /v1/players/{id}/${"friends" | "blocks"}/{player}`;

export const useChange = <R extends Change>(route: R): Command<R> =>
  useCommand(route, { stale: ALL_READS });
