import { defineFeature, readPlayer } from "guildhall/sdk";
import { readCard } from "./card.ts";
import { namePlayer, savePlayer } from "./players.ts";
import { readCardImage } from "./png/index.ts";
import { figuresScreen, profileScreen } from "./chat.ts";
import { strings } from "./strings.ts";

export { drawOnce, IMAGE_ROUTE, imagePath } from "./png/route.ts";
export const profile = defineFeature({
  id: "profile",
  needs: ["shop", "achievements", "icons", "portraits"],
  strings,
  innerCommands: [namePlayer],
  operations: [readPlayer, savePlayer, readCard, readCardImage],
  chat: [profileScreen, figuresScreen],
});
