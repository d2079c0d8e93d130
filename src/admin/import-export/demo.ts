import type { DemoScript } from "guildhall/sdk";
import { importUpload } from "./console.ts";

const BALANCES = `user_id,name,balance
100000000000000011,Acorn Bot,4200
100000000000000012,Heron Bot,1750
100000000000000013,Flint Bot,300
`;

export const demo: DemoScript = {
  async finish({ bots: [bot] }) {
    const file = new TextEncoder().encode(BALANCES);
    await bot?.attempt(importUpload, { file, reason: "Brought over from another bot" });
  },
};
