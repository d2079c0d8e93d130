// What other features' pages may import.
import type { ComponentType } from "react";
import { defineExtensionPoint } from "guildhall/web";

export { PAGE_SIZE, Podium } from "./Podium.tsx";

/** A tab that a feature draws itself, after the realm's boards. Its name is that of the board `id`. */
export const customBoards = defineExtensionPoint<{
  id: string;
  icon: string;
  Board: ComponentType;
}>();
