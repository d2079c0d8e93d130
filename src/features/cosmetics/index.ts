import { defineFeature } from "../../chat/index.ts";

export const cosmetics = defineFeature({
  id: "cosmetics",
  needs: ["currencies", "shop", "profile"],
});
