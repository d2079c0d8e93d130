import { chatCommand, layout, param, Refusal, type Chat, type Field } from "guildhall/sdk";
import { listFunnels, readHealth } from "../economy/index.ts";
import { readStaffLog } from "../staff/index.ts";
import { sayInstant, sayParty } from "./wording.ts";

const DAYS = 7;
const FLOWS = 5;
const FEEDERS = 8;
const BARS = "▁▂▃▄▅▆▇█";

function sparkline(values: number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const heightOf = (value: number): number => (value - least) / (most - least || 1);
  return values.map((value) => BARS[Math.round(heightOf(value) * (BARS.length - 1))]).join("");
}

function flowsOf({ t }: Chat, key: string, flows: { label: string; amount: number }[]): Field {
  const amount = flows.reduce((sum, flow) => sum + flow.amount, 0);
  const lines = flows.slice(0, FLOWS).map((flow) => `${flow.label}: ${t.number(flow.amount)}`);
  return { name: t.say(key, { amount }), value: lines.join("\n") || "—", inline: true };
}

const economy = chatCommand({
  name: "admin economy",
  staff: true,
  params: { currency: param.optional(param.currency()), days: param.optional(param.wholeNumber()) },
  async run(chat, { currency: chosen, days = DAYS }) {
    const { t, content } = chat;
    const all = [...content.currencies.keys()];
    const currency = chosen?.id ?? all[0];
    if (currency === undefined) throw new Refusal("unknown_currency", { id: "" });
    const health = await chat.call(readHealth, { currency, days });
    const trend = (key: "supply" | "vault" | "active"): Field[] => {
      const values = health.days.map((day) => day[key]);
      if (key === "vault" && values.every((value) => value === 0)) return [];
      const value = `${t.number(values.at(-1) ?? 0)}\n${sparkline(values.slice(-14))}`;
      return [{ name: t.say(`admin.economy.${key}`), value, inline: true }];
    };
    const options = all
      .map((id) => ({ label: t.name("currency", id), command: `admin economy ${id} ${days}` }))
      .filter(({ command }) => layout.fitsButton(command))
      .slice(0, 25);
    return {
      title: t.say("admin.economy.title", { currency, days }),
      icon: "histogram",
      text: health.counting ? t.say("admin.economy.counting") : "",
      fields: [
        ...(["supply", "vault", "active"] as const).flatMap(trend),
        flowsOf(chat, "admin.economy.sources", health.sources),
        flowsOf(chat, "admin.economy.sinks", health.sinks),
      ],
      selects: options.length > 1 ? [{ placeholder: t.say("admin.economy.pick"), options }] : [],
    };
  },
});

const funnels = chatCommand({
  name: "admin funnels",
  staff: true,
  params: { page: param.optional(param.wholeNumber()) },
  async run(chat, { page }) {
    const { t } = chat;
    const { data } = await chat.call(listFunnels, {});
    const paging = { command: "admin funnels", page, size: 5 };
    const { rows, buttons, footer } = layout.pageThrough(chat, data, paging);
    const freezes = rows
      .map(({ player }) => ({
        label: t.say("admin.funnels.freeze", { player: player.name }),
        command: `admin freeze ${player.id} |`,
        style: "danger" as const,
        ask: { label: t.say("admin.reason") },
      }))
      .filter(({ command }) => layout.fitsButton(command));
    return {
      title: t.say("admin.funnels.title"),
      icon: "funnel",
      text: t.say(data.length === 0 ? "admin.funnels.none" : "admin.funnels.text"),
      fields: rows.map(({ player, currency, amount, feeders }) => ({
        name: t.say("admin.funnels.row", {
          player: player.name,
          currency,
          amount,
          count: feeders.length,
        }),
        value: feeders
          .slice(0, FEEDERS)
          .map((each) => t.say("admin.funnels.feeder", { ...each, player: each.player.name }))
          .join("\n"),
      })),
      buttons: [...(freezes.length > 0 ? [freezes] : []), ...buttons],
      footer,
    };
  },
});

const log = chatCommand({
  name: "admin log",
  staff: true,
  params: { player: param.optional(param.player()), page: param.optional(param.wholeNumber()) },
  async run(chat, { player, page }) {
    const { t } = chat;
    const { data, next } = await chat.call(readStaffLog, { player: player?.id });
    const command = player ? `admin log ${player.id}` : "admin log";
    const { rows, buttons, footer } = layout.pageThrough(chat, data, { command, page });
    const text = next === null ? "" : t.say("admin.log.more", { count: data.length });
    return {
      title: t.say("admin.log.title"),
      icon: "quill-ink",
      text: data.length === 0 ? t.say("admin.log.none") : text,
      fields: rows.map(({ at, actor, line, reason }) => ({
        name: `${sayInstant(chat, at)} · ${sayParty(chat, actor)}`,
        value:
          reason === null
            ? line
            : `${line}\n${t.say("admin.log.reason", { reason: t.isolate(reason) })}`,
      })),
      buttons: buttons.filter((row) => row.every((button) => layout.fitsButton(button.command))),
      footer,
    };
  },
});

export const reportCommands = [economy, funnels, log];
