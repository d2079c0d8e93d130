import { defineFeature, texts } from "guildhall/sdk";
import { slotCommands, type Painter } from "../../../platform/shop/index.ts";
import { auditGuilds, isStrayPayment } from "./audit.ts";
import { drawBanner } from "./banners/cloth.ts";
import { BANNER_SLOT } from "./banners/items.ts";
import { readBannerPicture } from "./banners/picture.ts";
import { content } from "./content.ts";
import { tellOfBanner } from "./news.ts";
import { askToJoin, declineGuild, foundGuild, invite } from "./operations/joining.ts";
import { rejectPlayer, setDoor } from "./operations/joining.ts";
import { deposit, handOver, leaveGuild, removeMember } from "./operations/members.ts";
import { attackBoss, endRaid, startRaid } from "./operations/raids.ts";
import { dissolveGuild, renameGuild } from "./operations/staff.ts";
import { listGuilds, readGuild, readGuildAchievements } from "./operations/status.ts";
import { readGuildRules, readOwnGuild } from "./operations/status.ts";
import { privacy } from "./privacy.ts";
import { depositShare, hallScreens } from "./chat/hall.ts";
import { raidScreens } from "./chat/raids.ts";
import { rosterScreens } from "./chat/roster.ts";
import { screenStrings } from "./chat/strings.ts";
import { guildSettings } from "./settings.ts";
import { guildNames, guildRecords, raids } from "./state.ts";
import { strings } from "./strings.ts";
import { simulate } from "./simulate.ts";
import { demo } from "./demo.ts";

export type { GuildNews } from "./news.ts";

const feature = defineFeature({
  id: "guilds",
  game: true,
  needs: ["currencies", "shop", "adventure", "achievements", "leaderboards", "friends"],
  content,
  settings: guildSettings,
  strings: texts.inEveryLocale((locale) => ({ ...strings[locale], ...screenStrings[locale] })),
  documents: [guildRecords, guildNames, raids],
  privacy,
  innerCommands: [depositShare],
  operations: [
    readGuildRules,
    listGuilds,
    readGuild,
    readGuildAchievements,
    readOwnGuild,
    readBannerPicture,
    foundGuild,
    askToJoin,
    declineGuild,
    invite,
    rejectPlayer,
    setDoor,
    leaveGuild,
    removeMember,
    handOver,
    deposit,
    startRaid,
    attackBoss,
    endRaid,
    renameGuild,
    dissolveGuild,
  ],
  allowedWhenDisabled: [attackBoss, leaveGuild, handOver],
  reactions: { item_gained: tellOfBanner, item_equipped: tellOfBanner },
  audit: auditGuilds,
  carriesForward: isStrayPayment,
  chat: [
    ...hallScreens,
    ...raidScreens,
    ...rosterScreens,
    ...slotCommands("banner", BANNER_SLOT, ["banner", "banners", "درفش"]),
  ],
  simulate,
  demo,
});

export const guilds = { ...feature, canvases: { [BANNER_SLOT]: drawBanner } } satisfies Painter;
