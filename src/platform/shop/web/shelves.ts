import type { ComponentType } from "react";
import { defineExtensionPoint } from "guildhall/web";

/** What other features sell. It stands above the shop's items. */
export const shopShelves = defineExtensionPoint<{ Shelf: ComponentType }>();
