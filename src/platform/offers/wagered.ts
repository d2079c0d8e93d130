import type { Content } from "guildhall/sdk";

/** The currencies that the realm's games of chance are played for. */
export const wageredIn = (content: Content): string[] =>
  content.features.flatMap((feature) => feature.economy?.(content).wagered ?? []);
