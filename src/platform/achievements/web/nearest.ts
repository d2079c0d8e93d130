import type { Achievement } from "./cards.tsx";

/** Counts as progress, so that among those not begun the commoner are nearer. */
const HEAD_START = 0.1;

/** Sorts the unlocked achievements first, and then the likeliest. */
export function byNearness(rarities: { id: string }[]): (a: Achievement, b: Achievement) => number {
  const nearness = ({ fraction, rarity, unlockedAt }: Achievement): number =>
    unlockedAt ? 2 : fraction + HEAD_START / (1 + rarities.findIndex(({ id }) => id === rarity));
  return (a, b) => nearness(b) - nearness(a);
}

/** The locked achievements, likeliest first, with each category's best ahead of any second. */
export function nearestOf(all: Achievement[], rarities: { id: string }[]): Achievement[] {
  const locked = all.filter(({ unlockedAt }) => !unlockedAt).sort(byNearness(rarities));
  const leads = locked.filter(
    (each) => each === locked.find(({ category }) => category === each.category),
  );
  return [...new Set([...leads, ...locked])];
}
