import type { ReadRoute } from "guildhall/web";

/** What a player's page shows, all of which an action on it may change. */
export const PLAYER_PAGE = [
  "GET /v1/players/{id}",
  "GET /v1/staff/players",
  "GET /v1/staff/players/{id}/scores",
  "GET /v1/staff/entries",
  "GET /v1/staff/log",
  "GET /v1/badges",
] as const satisfies ReadRoute[];
