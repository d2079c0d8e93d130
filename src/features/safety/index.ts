import { defineFeature } from "../../chat/index.ts";
import { setFrozen } from "./freeze.ts";
import { strings } from "./strings.ts";

export { setFrozen };

export const safety = defineFeature({
  id: "safety",
  strings,
  operations: [setFrozen],
});
