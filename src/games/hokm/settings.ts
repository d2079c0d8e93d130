import { defineSettings, z } from "guildhall/sdk";
import { LEAGUES, STRENGTHS } from "./rules/leagues.ts";

export const COINS = "coins";

const Count = z.int().nonnegative().max(1_000_000_000);
const Seconds = z.number().positive();
/** Every realm shares the threads that search, so no realm may keep them for long. */
const Samples = z.int().positive().max(3000);

const League = z.strictObject({
  stake: Count.describe("The coins that each player stakes on a match."),
  level: z.int().positive().describe("The level from which a player may enter."),
  xpFactor: z
    .number()
    .nonnegative()
    .max(1000)
    .describe("What the league multiplies a match's XP by."),
  bots: z.enum(STRENGTHS).describe("The strength of the bots that fill its tables."),
});

export const hokmSettings = defineSettings({
  id: "hokm",
  // prettier-ignore
  labels: {
    "leagues.*.stake": { en: "{league}: stake", fa: "{league}: ورودی" },
    "leagues.*.level": { en: "{league}: level needed", fa: "{league}: سطح لازم" },
    queueSeconds: { en: "Wait before bots fill a table", fa: "انتظار تا نشستن ربات‌ها" },
    turnSeconds: { en: "Time for a turn", fa: "مهلت هر نوبت" },
    missedTurns: { en: "Missed turns until a bot takes over", fa: "نوبت‌های ازدست‌رفته تا جانشینی ربات" },
    stickerSeconds: { en: "Sticker cooldown", fa: "زمان انتظار استیکر" },
    unrankedPerDay: { en: "Unranked matches a day that give XP", fa: "شمار بازی دوستانهٔ روزانه با تجربه" },
    reviewsPerDay: { en: "Reviews a day for each player", fa: "شمار تحلیل روزانهٔ هر بازیکن" },
    "daily.newcomers": { en: "Newcomers may play the daily deal", fa: "دست روز برای تازه‌واردها باز باشد" },
  },
  schema: z.strictObject({
    leagues: z.record(z.enum(LEAGUES), League),
    botRatings: z
      .record(z.enum(STRENGTHS), Count)
      .describe("The rating of a bot of this strength."),
    samples: z
      .strictObject({ skilled: Samples, strong: Samples })
      .describe("How many deals a searching bot imagines for one move."),
    queueSeconds: Seconds.describe("How long only people are seated."),
    ratingSpread: Count.describe("Four people this close in rating are seated at once."),
    turnSeconds: Seconds.describe("How long a player has for a move."),
    missedTurns: Count.positive().describe("After this many in a row, a bot holds the seat."),
    forfeitSeconds: Seconds.describe("How long a partner has to agree to a forfeit."),
    stickerSeconds: z
      .number()
      .nonnegative()
      .describe("The wait between two stickers or phrases of one player."),
    botCheers: z
      .strictObject({ percent: z.number().min(0).max(100), stickers: z.array(z.string()) })
      .describe("How often a bot that takes a trick sends a sticker, and which it may send."),
    pace: z
      .strictObject({ botMs: Count, trickMs: Count, trumpMs: Count, roundMs: Count })
      .describe("A bot's wait, its added wait to lead and around trump, and the break in rounds."),
    topUpTo: Count.describe("Once a day, a player with fewer coins is topped up to this."),
    kotBonusPercent: Count.max(1000).describe(
      "What a kot adds to a winner's coins, as a share of the stake.",
    ),
    xp: z
      .strictObject({ finish: Count, win: Count, round: Count, kot: Count })
      .describe("The XP for finishing a match, for winning it, and for each round and kot won."),
    unrankedPerDay: Count.describe("How many unranked matches a day give XP and stats."),
    newcomer: z
      .strictObject({ matches: Count, hours: Count })
      .describe(
        "A player is a newcomer until they have played this many matches and are this old.",
      ),
    unprovenWinsPerDay: Count.describe(
      "How many ranked wins a day may be against a newcomer, or someone already beaten that day.",
    ),
    matchesKept: z
      .int()
      .min(1)
      .max(200)
      .describe("How many finished matches a player's history keeps."),
    reviewsPerDay: z
      .int()
      .min(0)
      .max(100)
      .describe("How many matches a player may have reviewed in a day."),
    daily: z.strictObject({
      rounds: z.int().min(1).max(12).describe("How many rounds the daily deal has."),
      bots: z.enum(STRENGTHS).describe("The strength of the daily deal's bots."),
      newcomers: z
        .boolean()
        .describe(
          "Whether newcomers may play the daily deal. They never may if its board has prizes.",
        ),
    }),
  }),
  defaults: {
    leagues: {
      starter: { stake: 100, level: 1, xpFactor: 1, bots: "ordinary" },
      pro: { stake: 500, level: 10, xpFactor: 1.5, bots: "skilled" },
      expert: { stake: 1000, level: 20, xpFactor: 2, bots: "strong" },
    },
    botRatings: { ordinary: 1000, skilled: 1300, strong: 1600 },
    samples: { skilled: 30, strong: 300 },
    queueSeconds: 9,
    ratingSpread: 200,
    turnSeconds: 20,
    missedTurns: 3,
    forfeitSeconds: 20,
    stickerSeconds: 2,
    botCheers: {
      percent: 6,
      stickers: ["thanks", "damet_garm", "laughing", "too_easy", "tea", "party"],
    },
    pace: { botMs: 400, trickMs: 700, trumpMs: 1200, roundMs: 3500 },
    topUpTo: 100,
    kotBonusPercent: 40,
    xp: { finish: 50, win: 80, round: 5, kot: 15 },
    unrankedPerDay: 10,
    newcomer: { matches: 10, hours: 24 },
    unprovenWinsPerDay: 1,
    matchesKept: 50,
    reviewsPerDay: 10,
    daily: { rounds: 4, bots: "strong", newcomers: true },
  },
  names: () => ({
    "league.starter": { en: "Starter League", fa: "لیگ تازه‌کارها" },
    "league.pro": { en: "Pro League", fa: "لیگ حرفه‌ای‌ها" },
    "league.expert": { en: "Expert League", fa: "لیگ خبره‌ها" },
    "strength.ordinary": { en: "Ordinary", fa: "معمولی" },
    "strength.skilled": { en: "Skilled", fa: "کاربلد" },
    "strength.strong": { en: "Strong", fa: "قَدَر" },
  }),
});
