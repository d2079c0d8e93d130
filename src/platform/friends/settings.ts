import { defineSettings, z } from "guildhall/sdk";

export const friendSettings = defineSettings({
  id: "friend_limits",
  schema: z.strictObject({
    friends: z.int().min(1).max(500).describe("How many friends one player may have."),
    pendingRequests: z
      .int()
      .min(1)
      .max(200)
      .describe("How many unanswered requests a player may have sent, and how many received."),
    requestsPerDay: z.int().min(1).max(1000).describe("How many requests a player may send a day."),
    blocks: z.int().min(1).max(1000).describe("How many others one player may block."),
  }),
  defaults: { friends: 100, pendingRequests: 50, requestsPerDay: 30, blocks: 200 },
  labels: {
    friends: { en: "Friends for each player", fa: "شمار دوستان هر بازیکن" },
    pendingRequests: { en: "Unanswered requests", fa: "درخواست‌های بی‌پاسخ" },
    requestsPerDay: { en: "Requests a day", fa: "درخواست در روز" },
    blocks: { en: "Blocked players", fa: "بازیکنان بلاک‌شده" },
  },
});
