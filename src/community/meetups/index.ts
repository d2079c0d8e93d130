import { defineFeature } from "guildhall/sdk";
import { acknowledgePlanNews, listPlanNews } from "./news.ts";
import { planCommands, planMessengers } from "./chat/plans.ts";
import { answerPlan, cancelPlan, createPlan, editPlan } from "./planning.ts";
import { boards, dropPlan, plans, remind, startPlan } from "./plans.ts";
import { pokeCommands, pokeMessenger } from "./chat/pokes.ts";
import { bouncePoke, choosePokes, continuePoke, findTargets, optOuts } from "./pokes.ts";
import { pokes, readPokes, sendPoke } from "./pokes.ts";
import { privacy } from "./privacy.ts";
import { meetupSettings } from "./settings.ts";
import { strings } from "./strings.ts";
import { listPlans, previewTime, readPlan } from "./views.ts";
import { demo } from "./demo.ts";

export const meetups = defineFeature({
  id: "meetups",
  optional: true,
  needs: ["inbox", "friends"],
  settings: meetupSettings,
  strings,
  documents: [plans, boards, pokes, optOuts],
  privacy,
  operations: [
    ...([listPlans, readPlan, previewTime, createPlan, editPlan, cancelPlan, answerPlan] as const),
    ...([listPlanNews, acknowledgePlanNews] as const),
    ...([remind, startPlan, dropPlan] as const),
    ...([readPokes, findTargets, sendPoke, choosePokes, continuePoke, bouncePoke] as const),
  ],
  allowedWhenDisabled: [cancelPlan, answerPlan, acknowledgePlanNews, choosePokes],
  chat: [...planCommands, ...pokeCommands],
  messengers: [...planMessengers, pokeMessenger],
  demo,
});
