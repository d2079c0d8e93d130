import type { DemoScript } from "guildhall/sdk";
import { putSave } from "./operations.ts";

export const demo: DemoScript = {
  async welcome(visitor) {
    const data = { chapter: 2, bag: ["rope", "lantern"] };
    await visitor.attempt(putSave, { slot: "story", data, revision: 0 });
  },
};
