import type { Achievement } from "./cards.tsx";

/** Counts as progress, so that among those not begun the commoner are nearer. */
const HEAD_START = 0.1;

/** The locked achievements, likeliest first, with each category's best ahead of any second. */
export function nearestOf(all: Achievement[], rarities: { id: string }[]): Achievement[] {
  const nearness = ({ fraction, rarity }: Achievement): number =>
    fraction + HEAD_START / (1 + rarities.findIndex(({ id }) => id === rarity));
  const locked = all
    .filter(({ unlockedAt }) => !unlockedAt)
    .sort((a, b) => nearness(b) - nearness(a));
  const leads = locked.filter(
    (each) => each === locked.find(({ category }) => category === each.category),
  );
  return [...new Set([...leads, ...locked])];
}
