import {
  chatCommand,
  layout,
  NOBODY,
  param,
  type Chat,
  type Draft,
  type Param,
} from "guildhall/sdk";
import { staffParam } from "../../../platform/offers/index.ts";
import { LOOK, lookOf, sayConditions, sayOutcome, sayStakes } from "../chat.ts";
import { readGiveaway } from "../entering.ts";
import { USUAL_REQUIREMENTS } from "../rules/terms.ts";
import type { GiveawayView } from "../views.ts";
import { cancelGiveaway, endGiveaway, listGiveaways, redrawGiveaway } from "./operations.ts";
import { startGiveaway } from "./operations.ts";

const { extra, reasonOr, requirementParams, requirementsOf } = staffParam;

const reason = extra(param.phrase());

/** Suggests the latest that pass a test, and takes any number. */
const giveawayThat = (fits: (view: GiveawayView) => boolean): Param<number> => ({
  read: (chat, text) => param.wholeNumber().read(chat, text),
  suggest: async (chat) =>
    (await chat.call(listGiveaways, { limit: 50 })).data
      .filter(fits)
      .map(({ id, name }) => ({ value: String(id), label: name })),
});

const open = giveawayThat(({ status }) => status === "open");

/** A reply to staff is private, so a button posts the message that members see. */
async function report(chat: Chat, { id }: GiveawayView): Promise<Draft> {
  const { t } = chat;
  const view = await chat.call(readGiveaway, { giveaway: id });
  const isOpen = view.status === "open";
  const post = { label: t.say("giveaways.post"), command: `giveaway show ${id}` };
  const state = isOpen
    ? [...sayConditions(t, view), t.say("giveaways.started")]
    : [sayOutcome(t, view)];
  return {
    ...lookOf(chat, view),
    title: view.name,
    text: [sayStakes(t, view), ...state].join("\n"),
    moment: isOpen ? { label: t.say("giveaways.ends"), at: view.endsAt } : undefined,
    buttons: [[{ ...post, style: "primary" }]],
  };
}

const start = chatCommand({
  name: "giveaway-admin start",
  staff: true,
  params: {
    name: param.phrase(),
    lasts: staffParam.duration(),
    winners: extra(param.wholeNumber()),
    gives: extra(staffParam.bundle()),
    ...requirementParams,
    reason,
  },
  async run(chat, { name, lasts, winners: places, gives, reason, ...needs }) {
    const requires = requirementsOf(chat.content, needs, USUAL_REQUIREMENTS);
    const terms = { name, lasts, places, gives, requires, reason: reasonOr(chat, reason) };
    return report(chat, await chat.call(startGiveaway, terms, NOBODY));
  },
});

const endings = (
  [
    ["end", endGiveaway],
    ["cancel", cancelGiveaway],
  ] as const
).map(([verb, operation]) =>
  chatCommand({
    name: `giveaway-admin ${verb}`,
    staff: true,
    params: { giveaway: open, reason },
    async run(chat, { giveaway, reason }) {
      const input = { giveaway, reason: reasonOr(chat, reason) };
      return report(chat, (await chat.call(operation, input, NOBODY)).result);
    },
  }),
);

const redraw = chatCommand({
  name: "giveaway-admin redraw",
  staff: true,
  params: {
    giveaway: giveawayThat(({ redrawable }) => redrawable),
    replaces: extra(param.player()),
    reason,
  },
  async run(chat, { giveaway, replaces, reason }) {
    const input = { giveaway, replaces: replaces?.id, reason: reasonOr(chat, reason) };
    return report(chat, (await chat.call(redrawGiveaway, input, NOBODY)).result);
  },
});

const list = chatCommand({
  name: "giveaway-admin list",
  staff: true,
  params: {},
  async run(chat) {
    const { t } = chat;
    const { data } = await chat.call(listGiveaways, { limit: 12 });
    const options = data.map(({ id, name }) => ({
      label: layout.clip(name),
      command: `giveaway show ${id}`,
    }));
    return {
      ...LOOK,
      title: t.say("feature.giveaways"),
      text: data.length === 0 ? t.say("giveaways.none") : "",
      fields: data.map((view) => ({
        name: view.name,
        value: `${t.say("giveaways.entrants", { count: view.entrants })}\n${layout.clip(sayOutcome(t, view), 200)}`,
        inline: true,
      })),
      selects: layout.menu(t.say("giveaways.post"), options),
    };
  },
});

export const staffCommands = [start, list, ...endings, redraw];
