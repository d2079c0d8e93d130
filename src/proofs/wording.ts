import { itemIdOf, XP } from "../engine/index.ts";
import type { Loop } from "./loops.ts";

const NUMBERS = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });

export const sayAsset = (asset: string): string =>
  asset === XP
    ? "XP"
    : itemIdOf(asset)
        .replace(/^(copy|earned|gained):/, "")
        .replace(/^toward:/, "progress toward ");

export function sayLoop({ times, gain }: Loop): string {
  const steps = [...times]
    .filter(([{ name }]) => name)
    .sort(([, a], [, b]) => a - b)
    .map(([{ name }, count]) => [name, NUMBERS.format(count)])
    .map(([name, count]) => (count === "1" ? name : `${name} (${count} times)`));
  const gains = [...gain].map(([asset, amount]) => `${NUMBERS.format(amount)} ${sayAsset(asset)}`);
  const way = steps.join(", ") || "the payouts for gaining an item feed each other";
  return `this is a money loop: ${way}; each round gains ${gains.join(" and ")}`;
}
