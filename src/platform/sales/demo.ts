import type { DemoScript } from "guildhall/sdk";

export const demo: DemoScript = {
  async finish({ bots }) {
    await bots[0]?.attempt("POST /v1/sales", {});
  },
};
