// What other features' pages may import.
import type { ComponentType } from "react";
import { defineExtensionPoint } from "guildhall/web";

/** A panel under the messages. */
export const inboxPanels = defineExtensionPoint<{ Panel: ComponentType }>();
