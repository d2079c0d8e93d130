import { chatCommand, layout, messenger, param, Refusal, texts, type Chat } from "guildhall/sdk";
import type { ChatCommand, Draft } from "guildhall/sdk";
import type { Messenger } from "../../../chat/index.ts";
import { plan, time } from "./plan-params.ts";
import { answerPlan, cancelPlan, createPlan, editPlan } from "../planning.ts";
import { topicOf, type PlanNews } from "../plans.ts";
import { spellOptions, splitOptions } from "../rules/plan.ts";
import { listPlans, readPlan, type PlanView } from "../views.ts";

const LOOK = { icon: "rally-the-troops", color: "#6fd3e8" };
const CLOSED_COLOR = "#8a93b8";
const LISTED = 25;

const optionsIn = (text: string | undefined): string[] | undefined =>
  text === undefined ? undefined : splitOptions(text);

function summaryOf({ t }: Chat, view: PlanView): Draft {
  const { id, title, at, status, author, people, coming, options } = view;
  return {
    ...LOOK,
    color: status === "open" ? LOOK.color : CLOSED_COLOR,
    title,
    text: t.say("plan.summary", { status, people: status === "open" ? people : coming }),
    moment: status === "cancelled" ? undefined : { label: t.say("plan.starts"), at },
    fields: options.map(({ emoji, label, count, players }) => {
      const more = count - players.length;
      const names = players.map(({ name }) => t.isolate(name));
      return {
        name: `${emoji} ${t.isolate(label)} · ${t.number(count)}`,
        value: [...names, ...(more > 0 ? [t.say("plan.more", { more })] : [])].join("\n") || "—",
        inline: true,
      };
    }),
    footer: t.say("plan.footer", { id: String(id), player: author.name }),
  };
}

async function post(chat: Chat, id: number): Promise<Draft> {
  const view = await chat.call(readPlan, { plan: id });
  if (view.status !== "open") return summaryOf(chat, view);
  return {
    ...summaryOf(chat, view),
    reactions: view.options.map(({ emoji, label, chosen }) => ({
      emoji,
      label,
      chosen,
      add: `raid join ${id} ${emoji}`,
      remove: `raid leave ${id} ${emoji}`,
    })),
    buttons: [[{ label: chat.t.say("plan.manage"), command: `raid edit ${id}` }]],
    live: { topic: topicOf(id), command: `raid show ${id}` },
  };
}

const answering = (name: string, chosen: boolean): ChatCommand =>
  chatCommand({
    name,
    params: { plan: plan(), option: param.phrase() },
    async run(chat, { plan: id, option }) {
      const { options } = await chat.call(readPlan, { plan: id });
      const alike = options.filter(({ label }) => texts.isSame(label, option));
      const picked =
        options.find(({ emoji, label }) => emoji === option || label === option) ??
        (alike.length === 1 ? alike[0] : undefined);
      if (!picked) throw new Refusal("unknown_option");
      await chat.call(answerPlan, { plan: id, option: picked.id, chosen });
      return post(chat, id);
    },
  });

const edit = chatCommand({
  name: "raid edit",
  private: true,
  params: {
    plan: plan({ own: true }),
    title: param.optional(param.phrase()),
    time: param.optional(time()),
    options: param.optional(param.phrase()),
  },
  async run(chat, { plan: id, title, time, options }) {
    const { t } = chat;
    await chat.call(editPlan, { plan: id, title, time, options: optionsIn(options) });
    const view = await chat.call(readPlan, { plan: id });
    const current = {
      title: view.title,
      time: t.say("plan.time_example"),
      options: spellOptions(view.options),
    };
    const changes = Object.entries(current).map(([part, placeholder], place) => ({
      label: t.say(`plan.change_${part}`),
      command: `raid edit ${id}${" |".repeat(place)}`,
      ask: { label: t.say(`plan.ask_${part}`), placeholder },
    }));
    const cancel = { label: t.say("plan.cancel"), command: `raid cancel ${id}` };
    return { ...summaryOf(chat, view), buttons: [changes, [{ ...cancel, style: "danger" }]] };
  },
});

export const planCommands = [
  chatCommand({
    name: "raid plan",
    live: true,
    params: { title: param.phrase(), time: time(), options: param.optional(param.phrase()) },
    async run(chat, { title, time, options }) {
      const { result } = await chat.call(createPlan, { title, time, options: optionsIn(options) });
      return post(chat, result.id);
    },
  }),
  chatCommand({
    name: "raid list",
    params: {},
    async run(chat) {
      const { t, now } = chat;
      const { data } = await chat.call(listPlans, { limit: LISTED });
      const lineOf = ({ at, status, coming }: PlanView): string =>
        t.say("plan.line", { status, people: coming, wait: layout.secondsUntil(at, now) });
      const options = data.map(({ id, title }) => ({ label: title, command: `raid show ${id}` }));
      return {
        ...LOOK,
        title: t.say("plan.list"),
        text: data.length === 0 ? t.say("plan.none") : "",
        fields: data.map((each) => ({ name: `#${each.id} ${each.title}`, value: lineOf(each) })),
        selects: data.length === 0 ? [] : [{ placeholder: t.say("plan.pick"), options }],
      };
    },
  }),
  chatCommand({
    name: "raid show",
    live: true,
    params: { plan: plan() },
    run: (chat, args) => post(chat, args.plan),
  }),
  answering("raid join", true),
  answering("raid leave", false),
  edit,
  chatCommand({
    name: "raid cancel",
    private: true,
    params: { plan: plan({ own: true }) },
    async run(chat, { plan: id }) {
      await chat.call(cancelPlan, { plan: id });
      return post(chat, id);
    },
  }),
];

export const planMessengers = ["plan_reminder", "plan_moved", "plan_changed", "plan_cancelled"].map(
  (type): Messenger =>
    messenger<PlanNews>({
      type,
      screen({ t, now }, { title, at }) {
        if (Date.parse(at) <= now) return undefined;
        const moment = type === "plan_cancelled" ? undefined : { label: t.say("plan.starts"), at };
        return { ...LOOK, title: t.say(`notice.${type}`), text: title, moment };
      },
    }),
);
