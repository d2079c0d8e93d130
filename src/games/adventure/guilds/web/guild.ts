import type { Reply } from "guildhall/web";

export const OWN = "GET /v1/players/{id}/guild";
export const ACHIEVEMENTS = "GET /v1/guilds/{guild}/achievements";

/** Options for a command that changes the player's guild, or their place in one. */
export const CHANGES = { stale: [OWN, "GET /v1/guilds", "GET /v1/guilds/{guild}"] } as const;

export type Own = Reply<typeof OWN>;
export type Guild = NonNullable<Own["guild"]>;
export type GuildCard = Own["invitations"][number];
export type Raid = NonNullable<Guild["raid"]>;
export type Boss = Raid["boss"];
