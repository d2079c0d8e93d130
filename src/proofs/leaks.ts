// Where real money can lead. A limit slows a path and does not close it, so every step counts.
import { ITEM, type Bundle, type Content, type ContentProblem } from "../engine/index.ts";
import { assetOf, Gains, type Step } from "./steps.ts";
import { sayAsset } from "./wording.ts";

export interface Leak extends ContentProblem {
  /** It ends in a currency that is wagered, through a key that the first release did not have. */
  isMistake: boolean;
}

/** Any one of what it takes leads to all that it gives. */
type Link = Omit<Step, "isRepeatable">;

/** The ways from one asset to another that can be no part of a loop. */
function otherLinks(content: Content, wagered: readonly string[]): Link[] {
  const links: Link[] = [];
  function link(name: string, path: string[], from: string[], to: Bundle[], isNew: boolean): void {
    const gains = new Gains(content, new Map());
    for (const bundle of from.length > 0 ? to : []) gains.bundle(bundle);
    const takes = new Map(from.map((asset) => [asset, 1]));
    links.push({ name, path, takes, gives: gains.assets, isNew });
  }

  for (const { id, premium, tiers } of content.passes.values()) {
    const rewards = tiers.map((tier) => tier.premium);
    link(`claim the pass ${id}`, ["passes", id], premium ? [ITEM + premium] : [], rewards, true);
  }
  for (const { id, tiers } of content.passes.values()) {
    const rewards = tiers.flatMap(({ free, premium }) => [free, premium]);
    link(`climb the pass ${id}`, ["passes", id], [`toward:passes.${id}`], rewards, true);
  }
  for (const { id, gives = [] } of content.boards.values()) {
    const [path, prizes] = [["leaderboards", id], [...new Set(gives)]];
    link(`win a prize on ${id}`, path, [`toward:leaderboards.${id}`], prizes, false);
  }
  for (const { id, requires, gives } of content.offers.values()) {
    const needs = requires.flatMap(({ owns, balance }) => (owns ? ITEM + owns : (balance ?? [])));
    link(`take the offer ${id}`, ["offers", id], needs, [gives], true);
  }
  for (const { id, balance, gives } of content.achievements.values()) {
    const progress = balance ?? `toward:achievements.${id}`;
    link(`unlock ${id}`, ["achievements", id], [progress], [gives], false);
  }
  for (const { id, gives } of content.quests.values()) {
    link(`finish the quest ${id}`, ["quests", id], [`toward:quests.${id}`], [gives], false);
  }
  // Any other market is told of by the warning for each item that is sold on it.
  const currency = wagered.find((id) => id === content.market?.currency);
  for (const { id, tradable } of content.items.values()) {
    if (!currency || !tradable) continue;
    link(`sell ${id} on the market`, ["market"], [ITEM + id], [{ [currency]: 1 }], true);
  }
  return links;
}

interface Route {
  start: string;
  links: Link[];
}

/** The shortest route to each asset by the first release's keys alone, and the shortest by others. */
function routesFrom(
  starts: { asset: string; isNew: boolean }[],
  links: readonly Link[],
): Record<"old" | "new", Map<string, Route>> {
  const users = new Map<string, Link[]>();
  for (const link of links) {
    for (const asset of link.takes.keys()) {
      if (!users.get(asset)?.push(link)) users.set(asset, [link]);
    }
  }
  const routes = { old: new Map<string, Route>(), new: new Map<string, Route>() };
  const queue: { asset: string; isNew: boolean; route: Route }[] = [];
  function reach(asset: string, isNew: boolean, route: Route): void {
    const known = routes[isNew ? "new" : "old"];
    if (known.has(asset) || asset.startsWith("gone:")) return;
    known.set(asset, route);
    queue.push({ asset, isNew, route });
  }
  for (const { asset, isNew } of starts) reach(asset, isNew, { start: asset, links: [] });
  for (const { asset, isNew, route } of queue) {
    for (const link of users.get(asset) ?? []) {
      const longer = { ...route, links: [...route.links, link] };
      for (const next of link.gives.keys()) reach(next, isNew || link.isNew, longer);
    }
  }
  return routes;
}

export function findLeaks(content: Content, steps: readonly Step[]): Leak[] {
  const facts = content.features.flatMap((feature) => feature.economy?.(content) ?? []);
  const wagered = facts.flatMap((each) => each.wagered ?? []);
  const links = [...steps, ...otherLinks(content, wagered)];
  const buyable = [...content.currencies.values()].filter((currency) => currency.buyable);
  const sold = new Gains(content, new Map());
  for (const bundle of facts.flatMap(({ soldForMoney = [] }) => soldForMoney)) sold.bundle(bundle);
  const starts = [
    ...buyable.map(({ id }) => ({ asset: id, isNew: false })),
    ...[...sold.assets.keys()].map((asset) => ({ asset, isNew: true })),
  ];
  const routes = routesFrom(starts, links);

  const passable = [
    ...[...content.currencies.values()].filter(({ transferable }) => transferable),
    ...[...content.items.values()].filter(({ tradable }) => tradable && content.market),
  ].map(({ id }) => assetOf(content, id));
  return [...new Set([...wagered, ...passable])].flatMap((asset) => {
    const route = routes.new.get(asset) ?? routes.old.get(asset);
    if (!route) return [];
    const named = route.links.filter(({ name }) => name);
    const isWagered = wagered.includes(asset);
    const end = isWagered ? "is wagered in games of chance" : "players can pass on";
    const way = [`buy ${sayAsset(route.start)} for real money`, ...named.map(({ name }) => name)];
    return {
      path: named.at(-1)?.path ?? ["settings", "payments"],
      message: `real money leads to ${sayAsset(asset)}, which ${end}: ${way.join(", then ")}`,
      isMistake: isWagered && routes.new.has(asset),
    };
  });
}
