import type { Content } from "guildhall/sdk";

/** The currencies that the realm's games of chance are played for. */
export const wageredIn = (content: Content): string[] =>
  content.features.flatMap((feature) => feature.economy?.(content).wagered ?? []);

/** The currency that members play for, or else the realm's first. */
export const usualCurrency = (content: Content): string =>
  wageredIn(content)[0] ?? ([...content.currencies.keys()][0] as string);
