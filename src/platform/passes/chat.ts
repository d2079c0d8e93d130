import { chatCommand, layout, paging, param, Refusal } from "guildhall/sdk";
import type { Chat, Draft, Field } from "guildhall/sdk";
import { claimPass, readPasses } from "./operations.ts";
import { isClaimable, type PassView } from "./views.ts";

const TIERS_SHOWN = 6;
const MARKS = { locked: "🔒", due: "★", claimed: "✓" };
const named = param.optional(param.choice(({ content }) => content.passes.values()));

/** It shows the pass that was named, or else the first that can be claimed. */
async function choose(chat: Chat, id?: string): Promise<[PassView, PassView[]]> {
  const all = await paging.allRows((cursor) => chat.call(readPasses, { cursor }));
  const chosen = all.find((each) => (id ? each.id === id : isClaimable(each))) ?? all[0];
  if (!chosen) throw new Refusal("no_passes");
  return [chosen, all];
}

function describeTiers(chat: Chat, { tiers }: PassView): Field[] {
  const { t } = chat;
  return tiers.map((tier, index) => {
    const lines = (["free", "premium"] as const).flatMap((track) => {
      const { gives, status } = tier[track];
      const reward = layout.clip(layout.sayBundle(chat, gives));
      return reward ? `${MARKS[status]} ${track === "premium" ? "👑 " : ""}${reward}` : [];
    });
    const name = `${t.say("passes.tier", { tier: index + 1 })} · ${t.number(tier.at)}`;
    return { name, value: lines.join("\n") || "–", inline: true };
  });
}

async function draw(chat: Chat, wanted?: string, page?: number, news?: string): Promise<Draft> {
  const { t, now } = chat;
  const [pass, all] = await choose(chat, wanted);
  const { id, name, icon, color, tiers, reached, progress, unit, premium, endsAt } = pass;
  const goal = tiers[reached]?.at;
  const { rows, buttons, footer } = layout.pageThrough(chat, describeTiers(chat, pass), {
    command: `pass ${id}`,
    page: page ?? Math.floor(reached / TIERS_SHOWN) + 1,
    size: TIERS_SHOWN,
  });
  const lines = [
    news,
    goal
      ? `${layout.progressBar(progress, goal)} ${t.say("passes.progress", { progress, goal, unit })}`
      : t.say("passes.complete"),
    premium && t.say(premium.open ? "passes.open" : "passes.closed", { item: premium.item }),
    t.say("passes.ends", { wait: layout.secondsUntil(endsAt, now) }),
  ];
  const claim = {
    label: t.say("passes.claim"),
    command: `pass claim ${id}`,
    style: "primary",
  } as const;
  const others = all
    .filter((each) => each !== pass)
    .map((each) => ({ label: layout.clip(each.name), command: `pass ${each.id}` }));
  return {
    icon,
    color,
    title: layout.clip(name),
    text: lines.filter(Boolean).join("\n"),
    fields: rows,
    footer,
    buttons: isClaimable(pass) ? [[claim], ...buttons] : buttons,
    selects: layout.menu(t.say("feature.passes"), others),
  };
}

const show = chatCommand({
  name: "pass",
  aliases: ["گذرنامه"],
  params: { pass: named, page: param.optional(param.wholeNumber()) },
  run: (chat, { pass, page }) => draw(chat, pass?.id, page),
});

const claim = chatCommand({
  name: "pass claim",
  params: { pass: named },
  async run(chat, { pass }) {
    const [{ id }] = await choose(chat, pass?.id);
    const { gained } = (await chat.call(claimPass, { pass: id })).result;
    const news = layout.sayBundle(chat, gained) || chat.t.say("inbox.nothing_new");
    return draw(chat, id, undefined, `✓ ${news}`);
  },
});

export const passCommands = [show, claim];
