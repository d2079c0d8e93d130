import { avatarOf, defineTask, effect } from "guildhall/sdk";
import { SYSTEM } from "../../../engine/index.ts";
import { translatorOf } from "../../../i18n/index.ts";
import { drawOnce, IMAGE_ROUTE } from "../../../platform/profile/index.ts";
import { colorOfLevel } from "../rules/colors.ts";
import { readActivity } from "../views.ts";
import type { paintRank } from "./paint.ts";

const painting = defineTask<typeof paintRank>(import.meta.url, "./paint.ts", "paintRank");

export const readRankCard = effect({
  name: "read_rank_card",
  summary: "Draws a player's activity level and place as a PNG of 1000 by 320.",
  route: "GET /v1/players/{id}/rank.png",
  ...IMAGE_ROUTE,
  async run(ctx, { lang: locale = ctx.locale }) {
    const t = translatorOf({ engine: ctx.engine, content: ctx.content, locale });
    const view = await ctx.call(readActivity, {}, { caller: SYSTEM });
    const { id, name, xp, level, rank, week } = view;
    const { into, span } = view.levelProgress;
    const figures = {
      total: xp,
      week: week.xp,
      messages: view.messages,
      minutes: view.voiceMinutes,
    };
    const face = {
      ...{ id, name, rightToLeft: locale === "fa", color: colorOfLevel(level) },
      levelLabel: t.say("activity.card.level"),
      level: t.number(level),
      place: rank === null ? "" : t.say("activity.place", { rank }),
      xp: span === null ? t.say("card.top_level") : t.say("activity.progress", { into, span }),
      progress: span === null ? 1 : into / span,
      figures: Object.entries(figures).map(([key, value]) => ({
        name: t.say(`activity.card.${key}`),
        value: t.number(value),
      })),
    };
    const avatar = await avatarOf(ctx);
    const shown = { ...face, avatar: avatar && Buffer.from(avatar).toString("base64") };
    return drawOnce(shown, () => ctx.offThread(painting, { ...face, avatar }));
  },
});
