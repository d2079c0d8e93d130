import { guilds, type GuildNews } from "./guilds/index.ts";
import { adventure as main } from "./index.ts";

/** @internal */
export const adventure = [main, guilds] as const;

declare module "guildhall/sdk" {
  interface Notices {
    guild_news: GuildNews;
  }
}
