import { avatarOf, defineTask, effect, schemas, texts, z, type Chat } from "guildhall/sdk";
import { LRUCache } from "lru-cache";
import { DEFAULT_REALM, SYSTEM } from "../../../engine/index.ts";
import { translatorOf } from "../../../i18n/index.ts";
import { colorOfLevel } from "../rules/colors.ts";
import { readActivity, type ActivityView } from "../views.ts";
import type { paintRank } from "./paint.ts";

const painting = defineTask<typeof paintRank>(import.meta.url, "./paint.ts", "paintRank");

/** By what they show. Requests for one that is still being drawn wait for that drawing. */
const cards = new LRUCache<string, Uint8Array, () => Promise<Uint8Array>>({
  maxSize: 8 * 2 ** 20,
  sizeCalculation: (png) => png.length,
  ttl: 60_000,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: draw }) => draw(),
});

export const readRankCard = effect({
  name: "read_rank_card",
  summary: "Draws a player's activity level and place as a PNG of 1000 by 320.",
  route: "GET /v1/players/{id}/rank.png",
  access: "public",
  weight: 50,
  input: z.strictObject({
    lang: z.enum(texts.LOCALES).optional().describe("The default is the request's language."),
    v: z.string().max(64).optional().describe("Ignored. A new value gets past a cache."),
  }),
  result: schemas.Bytes,
  file: { mediaType: "image/png", maxAgeSeconds: 60 },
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
    const context = async (): Promise<Uint8Array> =>
      Buffer.from(await ctx.offThread(painting, { ...face, avatar: await avatarOf(ctx) }));
    return cards.forceFetch(`${ctx.realm} ${JSON.stringify(face)}`, { context });
  },
});

export function rankCardPath({ realm, t }: Chat, { id, xp, rank }: ActivityView): string {
  const search = new URLSearchParams({
    ...(realm !== DEFAULT_REALM && { realm }),
    lang: t.locale,
    v: `${xp}-${rank}`,
  });
  return `/v1/players/${id}/rank.png?${search.toString()}`;
}
