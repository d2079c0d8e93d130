import type { Reply } from "guildhall/web";

export const SERVERS = "GET /v1/staff/discord/servers";
export const REWARDS = "GET /v1/staff/discord/rewards";

export type Server = Reply<typeof SERVERS>["data"][number];
export type Reward = Reply<typeof REWARDS>["data"][number];
