import type { DemoScript } from "guildhall/sdk";
import { putSave } from "./operations.ts";

const save = { slot: "story", data: { chapter: 2, bag: ["rope", "lantern"] }, revision: 0 };

export const demo: DemoScript = {
  async finish({ bots }) {
    await bots[0]?.attempt(putSave, save);
  },

  async welcome(visitor) {
    await visitor.attempt(putSave, save);
  },
};
