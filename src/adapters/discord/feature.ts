import { defineFeature } from "../../chat/index.ts";
import { activityOperations } from "./activity/operations.ts";
import { activityStrings } from "./activity/strings.ts";
import { importStrings } from "./importing/strings.ts";
import { liveRecords, seenMarks } from "./live-records.ts";
import { lookups, storeLookup } from "./lookups.ts";
import { botUsers, enrolMember } from "./members.ts";
import { privacy } from "./privacy.ts";
import { buyRole, listRoles } from "./roles/buying.ts";
import { queueEarned, sweep } from "./roles/earning.ts";
import {
  chooseLevelRoleMode,
  listGoals,
  listRewards,
  offerRole,
  withdrawRole,
} from "./roles/managing.ts";
import { roleMessengers } from "./roles/messages.ts";
import { auditRoleSales, settleGrant } from "./roles/outcomes.ts";
import { endRole } from "./roles/removal.ts";
import { offerPricedRoles, roleSales, scheduleOffers } from "./roles/selling.ts";
import { grants, levelRoleModes, rewards } from "./roles/state.ts";
import { roleStrings } from "./roles/strings.ts";
import { choices } from "./staff/choices.ts";
import { chooseAnnouncementChannel, chooseGameChannels } from "./staff/operations.ts";
import { chooseStaffRole, listServers } from "./staff/operations.ts";
import { passes, reviewPass } from "./staff/passes.ts";
import { staffStrings } from "./staff/strings.ts";
import { strings } from "./strings.ts";

/** The bot's state and words. Its commands are in own-commands.ts, since no other surface has them. */
const feature = defineFeature({
  id: "discord",
  strings: {
    en: {
      ...strings.en,
      ...roleStrings.en,
      ...staffStrings.en,
      ...activityStrings.en,
      ...importStrings.en,
    },
    fa: {
      ...strings.fa,
      ...roleStrings.fa,
      ...staffStrings.fa,
      ...activityStrings.fa,
      ...importStrings.fa,
    },
  },
  documents: [
    botUsers,
    lookups,
    liveRecords,
    seenMarks,
    choices,
    passes,
    rewards,
    grants,
    levelRoleModes,
  ],
  privacy,
  innerCommands: [enrolMember, storeLookup],
  operations: [
    listServers,
    chooseAnnouncementChannel,
    chooseGameChannels,
    chooseStaffRole,
    reviewPass,
    ...activityOperations,
    listRewards,
    listGoals,
    offerRole,
    withdrawRole,
    listRoles,
    buyRole,
    settleGrant,
    chooseLevelRoleMode,
    endRole,
    offerPricedRoles,
  ],
  jobs: [sweep],
  reactions: {
    level_reached: queueEarned,
    achievement_unlocked: queueEarned,
    activity_level_changed: queueEarned,
  },
  messengers: roleMessengers,
  open: scheduleOffers,
  audit: auditRoleSales,
});

export const discord = { ...feature, roleSales };
