import { defineFeature } from "guildhall/sdk";
import { digInChat, strings } from "./chat.js";
import { dig } from "./command.js";
import { readFinds } from "./query.js";
import { settings } from "./settings.js";
import { simulate } from "./simulate.js";
import { finds } from "./state.js";

export default defineFeature({
  id: "digging",
  needs: ["currencies"], // For coins.
  documents: [finds],
  privacy: { own: [finds] }, // Downloaded and deleted with the player.
  operations: [dig, readFinds],
  allowedWhenDisabled: [], // Staff can switch it off.
  settings,
  chat: [digInChat],
  strings,
  web: new URL("./web/index.js", import.meta.url),
  simulate,
  content: {
    events: { digging_played: { coins: "integer" } },
    stats: { digging_rounds: { name: "Holes dug", on: "digging_played", fold: "count" } },
    achievements: {
      digging_regular: { name: "Dig {goal} holes", icon: "spade", stat: "digging_rounds", goal: 3 },
    },
  },
});
