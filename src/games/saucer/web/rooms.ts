import type { ComponentType } from "react";
import { defineExtensionPoint, type Label } from "guildhall/web";

/** A place in the Saucer, at `/saucer/<id>`. */
export interface Room {
  id: string;
  title: Label;
  icon: string;
  color: string;
  /** The picture and the words on its link in the lobby. */
  Art?: ComponentType;
  Pitch: ComponentType;
  Inside: ComponentType;
  /** It is listed at the end, and not among the games. */
  last?: boolean;
}

export const rooms = defineExtensionPoint<Room>();
