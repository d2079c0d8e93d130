import type { Feature } from "./engine/index.ts";
import { saucerGames } from "./games/saucer/index.ts";

/** A realm can do without these, and so without whatever needs one. It always runs the rest. */
const OPTIONAL = ["currencies", "sales", "push", "meetups"];

const BRINGS: Record<string, string[]> = {
  saucer: saucerGames.map(({ id }) => id),
  hokm: ["hokm_cosmetics"],
};

/** Marks the built-in features among which the content's `features` chooses. */
export function offerChoice(features: readonly Feature[]): Feature[] {
  const isOptional = (id: string): boolean =>
    OPTIONAL.includes(id) ||
    (features.find((each) => each.id === id)?.needs ?? []).some(isOptional);
  return features.map((feature) => ({
    ...feature,
    optional: isOptional(feature.id),
    includes: BRINGS[feature.id],
  }));
}
