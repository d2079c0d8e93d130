import type { DemoScript } from "guildhall/sdk";
import { sendMail } from "./mail.ts";

export const demo: DemoScript = {
  async finish({ bots: [bot] }) {
    const text = "Sorry for last night’s downtime. Here is something for your trouble.";
    await bot?.attempt(sendMail, { text, gives: { coins: 1000 }, reason: "Downtime" });
  },

  async welcome(visitor) {
    const text = "Welcome to the hall! Here is something to start with.";
    await visitor.attempt(sendMail, { text, gives: { coins: 2500 }, to: [visitor.id] });
  },
};
