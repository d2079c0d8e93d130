import { lazy, type ComponentType } from "react";
import type { StaffRole } from "../../../engine/index.ts";
import type { Text } from "../../../../web/src/kit/index.ts";

export interface SectionProps {
  /** What follows the section's id in the address, such as a player's id. */
  detail: string | undefined;
}

interface SectionSource {
  id: string;
  title: Text;
  icon: string;
  /** The least role that sees it. */
  role: StaffRole;
  /** It exists only in a realm that has this feature. */
  feature?: string;
  load: () => Promise<{ default: ComponentType<SectionProps> }>;
}

export interface Section extends SectionSource {
  Component: ComponentType<SectionProps>;
}

export const defineSections = (sources: SectionSource[]): Section[] =>
  sources.map((source) => ({ ...source, Component: lazy(source.load) }));
