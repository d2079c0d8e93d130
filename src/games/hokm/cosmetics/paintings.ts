import { BACKS } from "./rules/backs.ts";
import { FRONTS } from "./rules/fronts.ts";
import { drawFace, fill, placed } from "guildhall/art";
import { AVATARS } from "./rules/avatars.ts";
import { drawSticker } from "./rules/stickers.ts";
import { PACKS } from "./packs.ts";

const SHADOW = fill("#000", "M-3 6h100v138H-3z", 0.3);

/** Cards fanned about a point below them. */
const fan = (cards: string[]): string =>
  cards
    .map((card, index) => {
      const turn = (index - (cards.length - 1) / 2) * 18;
      return placed(placed(SHADOW + card, -50, -190), 256, 552, 2.5, turn);
    })
    .join("");

const sheet = (stickers: string[]): string =>
  stickers
    .map((name, at) =>
      placed(drawSticker(name, "fa"), 22 + (at % 2) * 240, 22 + (at >> 1) * 240, 1.9),
    )
    .join("");

/** By the effect that shows each: an item's own id, or the first sticker of a pack. */
export const paintings: Readonly<Record<string, string>> = Object.fromEntries<string>([
  ...[...BACKS].map(([id, back]) => [id, fan([back, back])] as const),
  ...[...FRONTS].map(
    ([id, front]) => [id, fan([drawFace("AS", front), drawFace("KH", front)])] as const,
  ),
  ...[...AVATARS].map(([id, avatar]) => [id, placed(avatar, 0, 0, 5.12)] as const),
  ...Object.values(PACKS).map((stickers) => [stickers[0], sheet(stickers)] as const),
]);
