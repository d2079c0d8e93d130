import { defineFeature } from "guildhall/sdk";
import { listSettingGroups, listSettings, resetSetting, setSetting } from "./operations.ts";
import { strings } from "./strings.ts";

export { catalogOf, type Setting } from "./catalog.ts";
export { sayChange } from "./log.ts";
export { findSetting } from "./reading.ts";
export { writeValue } from "./rules/values.ts";
export { changeSettings, viewAll as viewSettings } from "./operations.ts";
export { headingOf, SettingView, Value as SettingValue } from "./views.ts";
export { listSettings, resetSetting, setSetting };

export const settings = defineFeature({
  id: "settings",
  strings,
  operations: [listSettings, listSettingGroups, setSetting, resetSetting],
});
