import { messenger } from "../../../chat/index.ts";
import { ROLE_SETTLED } from "./outcomes.ts";
import { ROLE_ERROR, type Cause } from "./state.ts";

interface Settled {
  name: string;
  currency: string;
  amount: number;
  cause?: Cause;
}

export const roleMessengers = [
  messenger<Settled>({
    type: ROLE_SETTLED,
    screen({ t }, { name, currency, amount, cause }) {
      if (!cause) return undefined;
      const refund = t.say("discord.role.refunded", { name: t.isolate(name), currency, amount });
      return { text: `${refund}\n${t.say("refusal.role_obstacle", { cause })}` };
    },
  }),
  messenger<Pick<Settled, "name"> & { cause: Cause }>({
    type: ROLE_ERROR,
    screen: ({ t }, { name, cause }) => ({
      title: t.say("discord.role.trouble", { name: t.isolate(name) }),
      text: t.say("refusal.role_obstacle", { cause }),
      footer: t.say("discord.role.trouble_footer"),
    }),
  }),
];
