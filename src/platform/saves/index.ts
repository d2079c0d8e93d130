import { defineFeature } from "guildhall/sdk";
import { demo } from "./demo.ts";
import { deleteSave, listSaves, putSave, readSave, storeSave } from "./operations.ts";
import { privacy } from "./privacy.ts";
import { saveSettings } from "./settings.ts";
import { saveCount, saves, saveSlots } from "./state.ts";
import { strings } from "./strings.ts";

export const cloudSaves = defineFeature({
  id: "cloud_saves",
  settings: saveSettings,
  strings,
  documents: [saveSlots, saves, saveCount],
  privacy,
  innerCommands: [storeSave],
  operations: [putSave, readSave, listSaves, deleteSave],
  demo,
});
