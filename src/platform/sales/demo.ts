import type { Act } from "../../adapters/cli/demo/act.ts";

export const sales: Act = {
  async finish({ cast }) {
    await cast[0]?.attempt("POST /v1/sales", {});
  },
};
