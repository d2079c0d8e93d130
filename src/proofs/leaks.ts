// Where real money can lead. A limit slows a path and does not close it, so every step counts.
import { ITEM, type Content, type ContentProblem } from "../engine/index.ts";
import { assetOf, Gains, type Step } from "./steps.ts";
import { sayAsset } from "./wording.ts";

export interface Leak extends ContentProblem {
  /** It ends in a currency that is wagered, through a key that the first release did not have. */
  isMistake: boolean;
}

const premiumTracks = (content: Content): Step[] =>
  [...content.passes.values()].flatMap(({ id, premium, tiers }) => {
    const gains = new Gains(content, new Map());
    for (const tier of tiers) gains.bundle(tier.premium);
    const takes = new Map(premium ? [[ITEM + premium, 1]] : []);
    const terms = { isRepeatable: false, isNew: true };
    return {
      name: `claim the pass ${id}`,
      path: ["passes", id],
      takes,
      gives: gains.assets,
      ...terms,
    };
  });

export function findLeaks(content: Content, steps: readonly Step[]): Leak[] {
  const facts = content.features.flatMap((feature) => feature.economy?.(content) ?? []);
  const routes = new Map<string, { start: string; steps: Step[] }>();
  const sold = new Gains(content, new Map());
  for (const bundle of facts.flatMap(({ soldForMoney = [] }) => soldForMoney)) sold.bundle(bundle);
  const buyable = [...content.currencies.values()].filter((currency) => currency.buyable);
  for (const start of [...buyable.map(({ id }) => id), ...sold.assets.keys()]) {
    routes.set(start, { start, steps: [] });
  }

  const users = new Map<string, Step[]>();
  for (const step of [...steps, ...premiumTracks(content)]) {
    for (const asset of step.takes.keys()) {
      if (!users.get(asset)?.push(step)) users.set(asset, [step]);
    }
  }
  for (const [asset, { start, steps: before }] of routes) {
    for (const step of users.get(asset) ?? []) {
      for (const next of step.gives.keys()) {
        if (routes.has(next) || next.startsWith("gone:")) continue;
        routes.set(next, { start, steps: [...before, step] });
      }
    }
  }

  const wagered = facts.flatMap((each) => each.wagered ?? []);
  const passable = [
    ...[...content.currencies.values()].filter(({ transferable }) => transferable),
    ...[...content.items.values()].filter(({ tradable }) => tradable && content.market),
  ].map(({ id }) => assetOf(content, id));
  return [...new Set([...wagered, ...passable])].flatMap((asset) => {
    const route = routes.get(asset);
    if (!route) return [];
    const named = route.steps.filter(({ name }) => name);
    const isWagered = wagered.includes(asset);
    const end = isWagered ? "is wagered in games of chance" : "players can pass on";
    const way = [`buy ${sayAsset(route.start)} for real money`, ...named.map(({ name }) => name)];
    return {
      path: named.at(-1)?.path ?? ["settings", "payments"],
      message: `real money leads to ${sayAsset(asset)}, which ${end}: ${way.join(", then ")}`,
      isMistake: isWagered && (named.length === 0 || route.steps.some(({ isNew }) => isNew)),
    };
  });
}
