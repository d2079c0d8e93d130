import { defineFeature } from "../../chat/index.ts";

export const adventure = defineFeature({ id: "adventure", needs: ["currencies", "shop"] });
