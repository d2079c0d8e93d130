// Keeps every read on screen up to date, so that no page has to know what changes its data.
import type { Query } from "@tanstack/react-query";
import { cache, changedAt, isChangeable, refresh, routeOf, type ReadRoute } from "./cache.ts";
import { serverNow } from "./clock.ts";
import { useNotice } from "./notices.ts";
import { heldPlayer } from "./spoilers.ts";

/** How often the reads are looked at. No read is fetched more often than this. */
const CHECK_MS = 200;
/** A player has 20 requests a second, so a run of changes must not fetch the whole screen for each. */
const WHOLE_SCREEN_GAP_MS = 2000;
/** Some changes come with no notice, such as those of another player or a command in Discord. */
const MAX_AGE_MS = 15_000;
/** The same two for a read that only the background needs. */
const BACKGROUND = { gapMs: 15_000, maxAgeMs: 60_000 };

/** These cost the server too much to be fetched unless something names them. */
const COSTLY: readonly ReadRoute[] = [
  "GET /v1/staff/economy",
  "GET /v1/staff/funnels",
  "GET /v1/staff/discord/servers",
];

/** When each read was last requested, by `performance.now()`. Its answer may be that old. */
const requestedAt = new WeakMap<object, number>();

/** The field `now` is the time of the reply, and no deadline. */
const INSTANT = /(?<!"now":)"(\d{4}-\d\d-\d\dT[\d:.]+Z)"/g;
const instantsByReply = new WeakMap<object, number[]>();

function instantsIn(reply: object): number[] {
  let instants = instantsByReply.get(reply);
  if (!instants) {
    instants = [...JSON.stringify(reply).matchAll(INSTANT)].map(([, at = ""]) => Date.parse(at));
    instantsByReply.set(reply, instants);
  }
  return instants;
}

/** Whether a moment that the reply names, such as a cooldown's end, has come since it was requested. */
function hasExpired(reply: object, age: number): boolean {
  const now = serverNow();
  return instantsIn(reply).some((instant) => instant > now - age && instant <= now);
}

/** Age alone must not move the rows that someone is paging through, or has opened a dialog from. */
function mayPoll(reply: { pages?: unknown[] }): boolean {
  const isPaging = "pageParams" in reply && (reply.pages?.length ?? 0) > 1;
  return !isPaging && !document.hidden && !document.querySelector("dialog:modal");
}

function isOutdated(query: Query, playerChangedAt: number): boolean {
  const route = routeOf(query);
  const requested = requestedAt.get(query) ?? 0;
  if (requested < (changedAt.routes.get(route) ?? 0)) return true;

  const reply = query.state.data as object | undefined;
  if (!reply || COSTLY.includes(route)) return false;
  const age = performance.now() - requested;
  if (hasExpired(reply, age)) return true;
  if (!isChangeable(query)) return false;
  const hasChanged = requested < playerChangedAt;
  if (query.observers.every(({ options }) => options.meta?.inBackground)) {
    return age > (hasChanged ? BACKGROUND.gapMs : BACKGROUND.maxAgeMs) && !document.hidden;
  }
  return hasChanged || (age > MAX_AGE_MS && mayPoll(reply));
}

/**
 * Starts fetching the outdated reads on screen, for as long as the app runs. A read that is under
 * way is left to finish and is fetched again afterwards, so a slow network shows every answer.
 */
export function keepReadsFresh(): void {
  cache.getQueryCache().subscribe((event) => {
    const isRequest = event.type === "updated" && event.action.type === "fetch";
    if (isRequest) requestedAt.set(event.query, performance.now());
  });

  let sweep = { at: -Infinity, playerChangedAt: 0 };
  setInterval(() => {
    // A fresh read would give away the result that a game is still animating.
    if (heldPlayer.get()) return;
    const now = performance.now();
    if (changedAt.player > sweep.playerChangedAt && now - sweep.at >= WHOLE_SCREEN_GAP_MS) {
      sweep = { at: now, playerChangedAt: changedAt.player };
    }
    void cache.refetchQueries({
      type: "active",
      fetchStatus: "idle",
      predicate: (query) => isOutdated(query, sweep.playerChangedAt),
    });
  }, CHECK_MS);
}

/** Has a route fetched again whenever a topic changes. `plan:*` stands for every plan's topic. */
export function useTopic(topic: string, route: ReadRoute): void {
  useNotice("topic_changed", (changed) => {
    if (topic === changed.topic || topic === changed.topic.replace(/:.*/, ":*")) refresh(route);
  });
}
