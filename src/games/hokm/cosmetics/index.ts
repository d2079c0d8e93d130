import { defineFeature } from "guildhall/sdk";
import type { Painter } from "../../../platform/shop/index.ts";
import { items, SLOTS } from "./items.ts";
import { paintings } from "./paintings.ts";

const feature = defineFeature({
  id: "hokm_cosmetics",
  needs: ["hokm", "shop"],
  content: { slots: SLOTS, items },
});

export const hokmCosmetics = { ...feature, paintings } satisfies Painter;
