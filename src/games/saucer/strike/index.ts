import { defineFeature } from "guildhall/sdk";
import { auditEscrow } from "./audit.ts";
import { content } from "./content.ts";
import { wakeEncounter } from "./course.ts";
import { beginFight, joinEncounter, leaveEncounter, openEncounter } from "./operations.ts";
import { fightAgain, partyWithRoom, startPractice, takeAction } from "./operations.ts";
import { privacy } from "./privacy.ts";
import { screens } from "./chat/commands.ts";
import { strikeSettings } from "./settings.ts";
import { careers, encounters } from "./state.ts";
import { strings } from "./strings.ts";
import { listEncounters, readCareer, readEncounter } from "./views.ts";
import { simulate } from "./simulate.ts";
import { demo } from "./demo.ts";

export const strike = defineFeature({
  id: "strike",
  game: true,
  needs: ["cookies", "friends"],
  content,
  settings: strikeSettings,
  strings,
  documents: [encounters, careers],
  privacy,
  operations: [
    readCareer,
    listEncounters,
    readEncounter,
    openEncounter,
    joinEncounter,
    fightAgain,
    leaveEncounter,
    beginFight,
    takeAction,
    startPractice,
    wakeEncounter,
  ],
  allowedWhenDisabled: [leaveEncounter, beginFight, takeAction],
  joinable: partyWithRoom,
  chat: screens,
  audit: auditEscrow,
  simulate,
  demo,
});
