// The extension points of the shell itself.
import type { ComponentType } from "react";
import { defineExtensionPoint } from "./define.ts";

export const settingsPanels = defineExtensionPoint<{ Panel: ComponentType }>();

/** A currency with one gets a chart of its vault in the console, with this panel under it. */
export const vaultPanels = defineExtensionPoint<{ currency: string; Panel: ComponentType }>();

/** The first of these is among the commands that an empty chat suggests. */
export const chatStarters = defineExtensionPoint<{ command: string }>();

/** Marks the navigation's link to `href` with how much is new there. */
export const unreadMarks = defineExtensionPoint<{ href: string; useUnread: () => number }>();

/** Draws the `detail` of the ledger's entries with one reason, in the wallet's history. */
export const entryDetails = defineExtensionPoint<{
  reason: string;
  Detail: ComponentType<{ detail: string }>;
}>();
