import { choice, currency, exactAmount, fitsButton, NOBODY } from "../../../chat/index.ts";
import { optional, staffReason, wholeNumber, type Chat } from "../../../chat/index.ts";
import type { Draft, Option } from "../../../chat/index.ts";
import { inEveryLocale, Refusal, type ReplyOf } from "../../../engine/index.ts";
import { staffParam } from "../../../platform/offers/index.ts";
import { mentioned, ownCommand, type OwnCommandContext } from "../own-command.ts";
import { buyRole, listRoles } from "./buying.ts";
import {
  chooseLevelRoleMode,
  listGoals,
  listRewards,
  offerRole,
  withdrawRole,
} from "./managing.ts";
import type { Terms } from "./state.ts";

interface Shown {
  terms: Terms;
  goal: string | null;
  seconds?: number;
}

function sayTerms({ t }: Chat, { terms, goal, seconds }: Shown): string {
  if (terms.kind === "sale") {
    const price = t.money(terms.amount, terms.currency);
    return seconds ? t.say("discord.role.timed", { price, wait: seconds }) : price;
  }
  if (terms.kind === "achievement") {
    return t.say("discord.role.achievement", { goal: goal ?? terms.achievement });
  }
  return t.say(`discord.role.${terms.activity ? "activity" : "level"}`, { level: terms.level });
}

const rolesIn = async (chat: Chat, server: string): Promise<ReplyOf<typeof listRoles>["data"]> =>
  (await chat.call(listRoles, {})).data.filter((each) => each.server === server);

/** Pays the shown price and no more. Where a currency's id does not fit, the amount alone guards. */
function orderOf(role: string, { amount, currency }: { amount: number; currency: string }): string {
  const order = `roles buy ${role} ${amount}`;
  return fitsButton(`${order} ${currency}`) ? `${order} ${currency}` : order;
}

const browse = ownCommand({
  name: "roles",
  params: {},
  async run(chat, _args, { server }) {
    const { t } = chat;
    const roles = await rolesIn(chat, server);
    const options = roles.flatMap(({ role, name, terms, status, ...rest }) =>
      terms.kind === "sale" && status === "open"
        ? {
            label: name,
            description: sayTerms(chat, { terms, ...rest }),
            command: orderOf(role, terms),
          }
        : [],
    );
    return {
      title: t.say("discord.role.title"),
      text: roles.length === 0 ? t.say("discord.role.none") : "",
      fields: roles.map(({ name, status, ...each }) => ({
        name,
        value: [
          sayTerms(chat, each),
          ...(status === "open" ? [] : [t.say(`discord.role.${status}`)]),
        ].join(" · "),
        inline: true,
      })),
      selects: options.length > 0 ? [{ placeholder: t.say("discord.role.pick"), options }] : [],
    };
  },
});

const buy = ownCommand({
  name: "roles buy",
  params: {
    role: mentioned("role"),
    price: optional(wholeNumber()),
    currency: optional(currency()),
  },
  async run(chat, { role, price: maxPrice, currency: shown }, { server, roles }) {
    const { t } = chat;
    const offer = (await rolesIn(chat, server)).find((each) => each.role === role);
    if (!offer) throw new Refusal("unknown_discord_role", { id: role });
    if (roles.includes(role) && !offer.seconds)
      throw new Refusal("role_owned", { name: offer.name });
    const { result, balances } = await chat.call(buyRole, { role, maxPrice, currency: shown?.id });
    const { name, price, currency } = result;
    return {
      title: t.say("discord.role.bought", { name: t.isolate(name) }),
      text: t.say("discord.role.receipt", { price, currency, left: balances[currency] ?? 0 }),
      color: offer.color ?? undefined,
    };
  },
});

async function showRewards(chat: Chat, { server, api }: OwnCommandContext): Promise<Draft> {
  const { t } = chat;
  const { data, replace } = await chat.call(listRewards, {});
  const rewards = data.filter((each) => each.server === server);
  const hasLevels = rewards.some(({ terms }) => terms.kind === "level");
  // The reward is stored by now, so Discord's silence must not turn the reply into an error.
  const survey = await api.survey(server).catch(() => undefined);
  const caution = survey?.seesEveryChannel ? "" : `⚠️ ${t.say("discord.role.hidden_channels")}`;
  return {
    title: t.say("discord.role.rewards"),
    text: rewards.length === 0 ? t.say("discord.role.no_rewards") : caution,
    footer: hasLevels ? t.say(`discord.role.${replace ? "replace" : "stack"}`) : undefined,
    fields: rewards.map(({ name, trouble, ...each }) => {
      const warning = trouble && `⚠️ ${t.say("refusal.role_obstacle", { cause: trouble })}`;
      return { name, value: [sayTerms(chat, each), warning].filter(Boolean).join("\n") };
    }),
  };
}

const list = ownCommand({
  name: "admin roles",
  staff: true,
  params: {},
  run: (chat, _args, scene) => showRewards(chat, scene),
});

const sell = ownCommand({
  name: "admin role-sell",
  staff: true,
  params: {
    role: mentioned("role"),
    price: exactAmount(),
    currency: currency(),
    reason: staffReason(),
  },
  async run(chat, { role, price, currency, reason }, scene) {
    const terms = { kind: "sale", currency: currency.id, amount: price } as const;
    await chat.call(offerRole, { server: scene.server, role, terms, reason }, NOBODY);
    return showRewards(chat, scene);
  },
});

async function goalsOf(chat: Chat): Promise<Option[]> {
  const { data } = await chat.call(listGoals, {});
  return data.map(({ id, name }) => ({ id, name: inEveryLocale(() => name) }));
}

const reward = ownCommand({
  name: "admin role-reward",
  staff: true,
  params: {
    role: mentioned("role"),
    level: optional(wholeNumber()),
    achievement: optional(choice(goalsOf)),
    reason: staffReason(),
  },
  async run(chat, { role, level, achievement, reason }, scene) {
    let terms: Terms;
    if (level !== undefined && !achievement) terms = { kind: "level", level };
    else if (achievement && level === undefined) {
      terms = { kind: "achievement", achievement: achievement.id };
    } else throw new Refusal("invalid_reward_terms");
    await chat.call(offerRole, { server: scene.server, role, terms, reason }, NOBODY);
    return showRewards(chat, scene);
  },
});

/** By name, since Discord's picker does not offer a role that was deleted. */
async function rewardedRoles(chat: Chat): Promise<Option[]> {
  const { data } = await chat.call(listRewards, {});
  return data.map(({ role, name }) => ({
    id: role,
    name: inEveryLocale(() => name),
    aliases: [`<@&${role}>`],
  }));
}

const drop = ownCommand({
  name: "admin role-drop",
  staff: true,
  params: { role: choice(rewardedRoles), reason: optional(staffReason()) },
  async run(chat, { role, reason }, scene) {
    const input = { role: role.id, reason: staffParam.reasonOr(chat, reason) };
    await chat.call(withdrawRole, input, NOBODY);
    return showRewards(chat, scene);
  },
});

const addLevelRole = ownCommand({
  name: "level-roles add",
  staff: true,
  params: { role: mentioned("role"), level: wholeNumber(), reason: optional(staffReason()) },
  async run(chat, { role, level, reason }, scene) {
    const terms = { kind: "level", level, activity: true } as const;
    const input = { server: scene.server, role, terms, reason: staffParam.reasonOr(chat, reason) };
    await chat.call(offerRole, input, NOBODY);
    return showRewards(chat, scene);
  },
});

const modesOf = ({ t }: Chat): Option[] =>
  ["stack", "replace"].map((id) => ({
    id,
    name: inEveryLocale(() => t.say(`discord.role.${id}`)),
  }));

const levelRoleMode = ownCommand({
  name: "level-roles mode",
  staff: true,
  params: { mode: choice(modesOf), reason: optional(staffReason()) },
  async run(chat, { mode, reason }, scene) {
    const input = { replace: mode.id === "replace", reason: staffParam.reasonOr(chat, reason) };
    await chat.call(chooseLevelRoleMode, input, NOBODY);
    return { ...(await showRewards(chat, scene)), footer: mode.name[chat.t.locale] };
  },
});

export const ROLE_COMMANDS = [
  ...[browse, buy, list, sell, reward, drop, addLevelRole, levelRoleMode],
  { ...list, name: "level-roles list" },
  { ...drop, name: "level-roles remove" },
];
