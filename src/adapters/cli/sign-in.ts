import { providersOf } from "../http/index.ts";
import { UsageError, type Settings } from "./settings.ts";

/** The sign-in providers that the settings turn on. Refuses one that has only half of its settings. */
export function checkedProviders(settings: Settings): ReturnType<typeof providersOf> {
  if ((settings.steamApiKey === undefined) !== (settings.steamAppId === undefined)) {
    throw new UsageError("Sign-in with Steam needs both STEAM_API_KEY and STEAM_APP_ID.");
  }
  if (settings.discordClientSecret !== undefined && settings.discordToken === undefined) {
    throw new UsageError(
      "Sign-in with Discord needs both DISCORD_CLIENT_SECRET and DISCORD_TOKEN.",
    );
  }
  return providersOf(settings);
}
