// What other features' pages may import.
import type { ComponentType } from "react";
import { defineExtensionPoint } from "guildhall/web";

/** What a signed-in player can do about the one whose public profile they see. */
export const profileActions = defineExtensionPoint<{ Action: ComponentType<{ player: string }> }>();
