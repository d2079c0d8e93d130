import { itemIdOf, XP } from "../engine/index.ts";
import type { Loop } from "./loops.ts";
import type { Step } from "./steps.ts";

const NUMBERS = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });
const LISTS = new Intl.ListFormat("en-GB");

export const sayAsset = (asset: string): string =>
  asset === XP
    ? "XP"
    : itemIdOf(asset)
        .replace(/^(copy|earned|gained):/, "")
        .replace(/^toward:/, "progress toward ");

/** In an order that a player who starts with only money could follow, and else the rarest first. */
function inOrder(times: Loop["times"]): [Step, number][] {
  const left = [...times].sort(([, a], [, b]) => a - b);
  const made = new Set<string>();
  const isAtHand = (asset: string): boolean => !asset.includes(":") || made.has(asset);
  return [...times].flatMap(() => {
    const ready = left.findIndex(([{ takes }]) => [...takes.keys()].every(isAtHand));
    const next = left.splice(Math.max(ready, 0), 1);
    for (const asset of next.flatMap(([{ gives }]) => [...gives.keys()])) made.add(asset);
    return next;
  });
}

export function sayLoop({ times, gain }: Loop): string {
  const steps = inOrder(times)
    .filter(([{ name }]) => name)
    .map(([{ name }, count]) => [name, NUMBERS.format(count)])
    .map(([name, count]) => (count === "1" ? name : `${name} (${count} times)`));
  const gains = [...gain].map(([asset, amount]) => `${NUMBERS.format(amount)} ${sayAsset(asset)}`);
  const way = steps.join(", ") || "the payouts for gaining an item feed each other";
  return `this is a money loop: ${way}; each round gains ${LISTS.format(gains)}`;
}
