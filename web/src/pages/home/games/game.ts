import type { ComponentType } from "react";
import type { Text } from "../../../kit/index.ts";

/** How a game shows on Home and on a profile. */
export interface Game {
  feature: string;
  href: string;
  title: Text;
  icon: string;
  color: string;
  /** The ladder whose band is its rank. */
  ladder?: string;
  /** Stats of the public card, each under a short label. */
  figures: Record<string, Text>;
  /** Draws a `Goal`: what the signed-in player is working towards. */
  Aim: ComponentType;
  /** Draws the one `Step` that their state most calls for. */
  Next: ComponentType;
}
