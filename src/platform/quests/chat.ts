import { chatCommand, layout, paging, param, Refusal, type Button, type Chat } from "guildhall/sdk";
import type { Field } from "guildhall/sdk";
import { claimQuest, readQuests, type QuestView } from "./operations.ts";

const LOOK = { icon: "scroll-unfurled", color: "#f2b846" };
const STATUSES = ["done", "open", "claimed"];
/** As many as one screen can list. */
const CLAIMED_AT_ONCE = 20;

const questsOf = (chat: Chat): Promise<QuestView[]> =>
  paging.allRows((cursor) => chat.call(readQuests, { cursor }));

function describe(chat: Chat, quest: QuestView): Field {
  const { t } = chat;
  const { name, icon, color, status, every, progress, goal, fraction } = quest;
  const standing =
    status === "open"
      ? `${layout.progressBar(fraction, 1)} ${t.say("quests.progress", { progress, goal })}`
      : t.say(`quests.${status}`);
  const terms = [t.say(`quests.${every}`), layout.sayBundle(chat, quest.gives)]
    .filter(Boolean)
    .join(" · ");
  return { name, value: `${standing}\n${terms}`, inline: true, icon, color };
}

const board = chatCommand({
  name: "quests",
  aliases: ["مأموریت", "ماموریت"],
  params: { page: param.optional(param.wholeNumber()) },
  async run(chat, { page }) {
    const { t, now } = chat;
    const all = await questsOf(chat);
    const resets = [...new Map(all.map(({ every, endsAt }) => [every, endsAt]))].map(
      ([every, endsAt]) =>
        t.say(`quests.${every}_ends`, { wait: layout.secondsUntil(endsAt, now) }),
    );
    const listed = all.toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
    const { rows, buttons, footer } = layout.pageThrough(chat, listed, {
      command: "quests",
      page,
      size: 9,
    });
    const count = all.filter(({ status }) => status === "done").length;
    const claim: Button = {
      label: t.say("quests.claim", { count }),
      command: "claim",
      style: "primary",
    };
    return {
      ...LOOK,
      title: t.say("feature.quests"),
      text: resets.join("\n") || t.say("quests.none"),
      fields: rows.map((quest) => describe(chat, quest)),
      buttons: count > 0 ? [[claim], ...buttons] : buttons,
      footer,
    };
  },
});

const claim = chatCommand({
  name: "claim",
  aliases: ["پاداش"],
  params: {
    quest: param.optional(
      param.choice(({ content }) => [...content.quests.values()].filter((q) => !q.retired)),
    ),
  },
  async run(chat, { quest }) {
    const { t } = chat;
    const due = quest ? [quest] : (await questsOf(chat)).filter(({ status }) => status === "done");
    if (due.length === 0) throw new Refusal("nothing_to_claim");

    const fields: Field[] = [];
    const refusals: Refusal[] = [];
    for (const { id, icon, color } of due.slice(0, CLAIMED_AT_ONCE)) {
      try {
        const { result } = await chat.call(claimQuest, { quest: id });
        const value = layout.sayBundle(chat, result.gained) || t.say("quests.claimed");
        fields.push({ name: t.name("quest", id), value, inline: true, icon, color });
      } catch (error) {
        // One that is refused must not hide those that were paid.
        if (!(error instanceof Refusal)) throw error;
        refusals.push(error);
      }
    }
    if (fields.length === 0) throw refusals[0] as Refusal;
    return {
      ...LOOK,
      title: t.say("quests.paid", { count: fields.length }),
      frames: [t.say("quests.unsealing")],
      text: refusals[0] && t.refusal(refusals[0]),
      fields,
      buttons: [[{ label: t.say("feature.quests"), command: "quests" }]],
    };
  },
});

export const questScreens = [board, claim];
