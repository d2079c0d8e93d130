import { chatCommand, NOBODY, param } from "guildhall/sdk";
import { staffParam } from "../../../platform/offers/index.ts";
import { describeLottery } from "../chat.ts";
import { startLottery, stopLottery } from "./operations.ts";

const { duration, extra, reasonOr, requirementParams, requirementsOf } = staffParam;

const reason = extra(param.phrase());

const start = chatCommand({
  name: "lottery-admin start",
  staff: true,
  params: {
    ticketPrice: param.exactAmount(),
    every: duration(),
    firstDrawIn: extra(duration()),
    maxTickets: extra(param.wholeNumber()),
    feePercent: extra(param.wholeNumber()),
    currency: extra(param.currency()),
    ...requirementParams,
    reason,
  },
  async run(chat, { ticketPrice, every, firstDrawIn, maxTickets, feePercent, ...more }) {
    const terms = {
      ...{ ticketPrice, every, firstDrawIn, maxTickets, feePercent },
      currency: more.currency?.id,
      requires: requirementsOf(chat.content, more),
      reason: reasonOr(chat, more.reason),
    };
    const { t } = chat;
    const next = { name: t.say("lottery.started"), value: t.say("lottery.tell_members") };
    return describeLottery(t, await chat.call(startLottery, terms, NOBODY), [next]);
  },
});

const stop = chatCommand({
  name: "lottery-admin stop",
  staff: true,
  params: { reason },
  async run(chat, { reason }) {
    const view = await chat.call(stopLottery, { reason: reasonOr(chat, reason) }, NOBODY);
    return describeLottery(chat.t, view);
  },
});

export const staffCommands = [start, stop];
