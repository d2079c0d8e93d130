import { defineFeature } from "guildhall/sdk";
import { content } from "./content.ts";
import { deriveContent } from "./medals.ts";
import { claimDaily, grantAnimal, grantLootboxes, hunt } from "./operations/collecting.ts";
import { openLootbox, sellAnimals } from "./operations/collecting.ts";
import { enterDungeon, fightBattle, moveInDungeon, scoutOpponent } from "./operations/fighting.ts";
import { readAdventure, readAlmanac } from "./operations/status.ts";
import { armWithNewWeapon, pickBestTeam, setTeamMember } from "./operations/team.ts";
import { privacy } from "./privacy.ts";
import { dailyScreen, huntScreen, lootboxScreen } from "./chat/collecting.ts";
import { sellScreen, zooScreen } from "./chat/collecting.ts";
import { battleScreen, descendScreen, dungeonScreen, leaveScreen } from "./chat/fighting.ts";
import { bestTeamScreen, buyWeaponScreen, equipWeaponScreen } from "./chat/team.ts";
import { setTeamScreen, teamScreen, weaponsScreen } from "./chat/team.ts";
import { adventureSettings } from "./settings.ts";
import { adventurers, claims } from "./state.ts";
import { strings } from "./strings.ts";
import { simulate } from "./simulate.ts";
import { demo } from "./demo.ts";

// What another game needs to send players' teams into fights of its own.
export { fight, type Fight, type Fighter } from "./rules/fight.ts";
export { fieldTeam } from "./rules/team.ts";
export { adventureSettings, Effects } from "./settings.ts";
export { loadAdventurer } from "./state.ts";
export { healthBar, sayAnimal } from "./chat/wording.ts";
export { FightView } from "./views.ts";

export const adventure = defineFeature({
  id: "adventure",
  game: true,
  needs: ["currencies", "shop"],
  content,
  deriveContent,
  settings: adventureSettings,
  strings,
  documents: [adventurers, claims],
  privacy,
  operations: [
    readAlmanac,
    readAdventure,
    claimDaily,
    hunt,
    openLootbox,
    sellAnimals,
    setTeamMember,
    pickBestTeam,
    scoutOpponent,
    fightBattle,
    enterDungeon,
    moveInDungeon,
    grantAnimal,
    grantLootboxes,
  ],
  allowedWhenDisabled: [moveInDungeon],
  reactions: { item_gained: armWithNewWeapon },
  chat: [
    dailyScreen,
    huntScreen,
    zooScreen,
    sellScreen,
    lootboxScreen,
    weaponsScreen,
    buyWeaponScreen,
    equipWeaponScreen,
    teamScreen,
    setTeamScreen,
    bestTeamScreen,
    battleScreen,
    dungeonScreen,
    descendScreen,
    leaveScreen,
  ],
  simulate,
  demo,
});
