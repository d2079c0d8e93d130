import type { ComponentType } from "react";
import type { Text } from "../../../../web/src/kit/index.ts";
import { strikeRoom } from "../strike/web/room.tsx";
import { bakery } from "./Bakery.tsx";
import { blackjack } from "../blackjack/web/Blackjack.tsx";
import { heist } from "./Heist.tsx";
import { limits } from "./Limits.tsx";
import { records } from "./Records.tsx";
import { rivals } from "./Rivals.tsx";
import { roulette } from "../roulette/web/Roulette.tsx";
import { slots } from "../slots/web/Slots.tsx";

/** A place in the Saucer, at `/saucer/<id>`. */
export interface Room {
  id: string;
  title: Text;
  icon: string;
  color: string;
  /** The room exists only in a realm that has this feature. */
  feature: string;
  /** The picture and the words on its door in the lobby. */
  Art?: ComponentType;
  Pitch: ComponentType;
  Inside: ComponentType;
}

export const rooms: Room[] = [
  bakery,
  slots,
  blackjack,
  roulette,
  heist,
  rivals,
  records,
  limits,
  strikeRoom,
];
