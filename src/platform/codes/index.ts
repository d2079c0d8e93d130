import { defineFeature } from "guildhall/sdk";
import { redeemCommand } from "./chat.ts";
import { demo } from "./demo.ts";
import { redeemCode, tryCode } from "./redeeming.ts";
import { codeSettings } from "./settings.ts";
import { createCode, endCode, listCodes } from "./staff.ts";
import { codes, redemptions, wrongGuesses } from "./state.ts";
import { strings } from "./strings.ts";

export const giftCodes = defineFeature({
  id: "codes",
  needs: ["inbox"],
  settings: codeSettings,
  strings,
  documents: [codes, redemptions, wrongGuesses],
  privacy: { impersonal: [codes], kept: [redemptions, wrongGuesses] },
  innerCommands: [tryCode],
  operations: [redeemCode, createCode, listCodes, endCode],
  chat: [redeemCommand],
  demo,
});
