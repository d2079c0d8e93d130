import { defineFeature } from "../../chat/index.ts";
import { readRole } from "./roles.ts";

export const staff = defineFeature({
  id: "staff",
  operations: [readRole],
});
