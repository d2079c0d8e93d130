import { command, find, paging, query, Refusal, schemas, toInstant } from "guildhall/sdk";
import { waitUntil, z, type Content, type QueryContext, type Subject } from "guildhall/sdk";
import { isQuestDone, markQuestClaimed, periodOf, PERIODS } from "../../engine/index.ts";
import { isSwitchedOff, questProgressOf, type Quest } from "../../engine/index.ts";

const Prize = z.object({
  reward: schemas.Amounts,
  xp: z.int(),
  items: schemas.Amounts.describe("How many of each item."),
});

const QuestView = z.object({
  id: z.string(),
  name: z.string(),
  icon: z.string(),
  color: z.string(),
  every: z.enum(PERIODS),
  goal: z.number(),
  progress: z.number(),
  fraction: z.number().describe("From 0 to 1."),
  status: z.enum(["open", "done", "claimed"]).describe("One that is `done` can be claimed."),
  endsAt: schemas.Instant.describe("When it starts afresh, claimed or not."),
  ...Prize.shape,
  gives: schemas.Bundle.describe("The whole reward."),
});
export type QuestView = z.output<typeof QuestView>;

function viewQuest(ctx: QueryContext, player: Subject, quest: Quest): QuestView {
  const { id, name, icon, color, every, goal, measure, reward, xp = 0, items } = quest;
  const progress = questProgressOf(ctx, player, quest);
  const { score = 0, claimed } = progress;
  const status = claimed ? "claimed" : isQuestDone(quest, progress) ? "done" : "open";
  const share = measure.fold === "lowest" ? score && goal / score : score / goal;
  return {
    id,
    name: name[ctx.locale],
    icon,
    color,
    every,
    goal,
    progress: score,
    fraction: status === "open" ? Math.max(0, share) : 1,
    status,
    endsAt: toInstant(periodOf(ctx.now, every, ctx.content.calendar).endsAt),
    reward,
    xp,
    items,
    gives: quest.gives,
  };
}

/** Whether it, or the event that moves it, belongs to a feature that staff have switched off. */
const isStalled = (content: Content, { id, measure }: Quest): boolean =>
  isSwitchedOff(content, `quests.${id}`) || isSwitchedOff(content, `events.${measure.on}`);

export const readQuests = query({
  name: "read_quests",
  summary: "Lists a player's quests as they stand in the running period, the daily ones first.",
  route: "GET /v1/players/{id}/quests",
  access: "self",
  input: paging.Request,
  result: paging.pageOf(QuestView),
  async run(ctx, page) {
    const player = await ctx.subject();
    const offered = [...ctx.content.quests.values()]
      .filter(({ retired }) => !retired)
      .sort((a, b) => PERIODS.indexOf(a.every) - PERIODS.indexOf(b.every))
      .flatMap((quest) => {
        const view = viewQuest(ctx, player, quest);
        return view.status !== "done" && isStalled(ctx.content, quest) ? [] : view;
      });
    return paging.paginate(offered, page);
  },
});

export const claimQuest = command({
  name: "claim_quest",
  summary: "Pays a quest that is done, once in each of its periods.",
  route: "POST /v1/players/{id}/quests/{quest}/claims",
  access: "self",
  input: z.strictObject({ quest: schemas.Reference }),
  result: Prize.extend({ quest: z.string(), gained: schemas.Amounts }),
  async run(ctx, { quest: id }) {
    const quest = find(ctx.content.quests, "quest", id);
    if (quest.retired) throw new Refusal("unknown_quest", { id });
    const { status, endsAt, every, reward, xp, items } = viewQuest(ctx, await ctx.subject(), quest);
    if (status === "open") throw new Refusal("quest_not_done", { quest: id });
    if (status === "claimed") {
      throw new Refusal("already_claimed", {
        quest: id,
        ...waitUntil(Date.parse(endsAt), ctx.now),
      });
    }

    await markQuestClaimed(ctx, quest);
    const gained = await ctx.give(quest.gives, { reason: `quest:${id}` });
    ctx.emit("quest_claimed", { quest: id, every });
    return { quest: id, reward, xp, items, gained };
  },
});
