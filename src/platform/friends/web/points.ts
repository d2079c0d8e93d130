import type { ComponentType } from "react";
import { defineExtensionPoint, type Label } from "guildhall/web";

/**
 * How a feature's invitations look. `hrefOf` gives the page that joins a place. Where joining has a
 * price to show, `Join` draws the button instead.
 */
export const invitationCards = defineExtensionPoint<
  { title: Label; icon: string } & (
    | { hrefOf: (place: string) => string; Join?: undefined }
    | { Join: ComponentType<{ place: string }>; hrefOf?: undefined }
  )
>();
