import { defineFeature, defineStrings } from "guildhall/sdk";
import { deliver } from "./delivery.ts";
import { privacy } from "./privacy.ts";
import { bulletins, devices, deviceIds } from "./state.ts";
import { forgetDevices, readPush, subscribe, unsubscribe } from "./subscriptions.ts";

export { broadcast } from "./delivery.ts";
export { PUSH_SERVICES } from "./services.ts";
export { providePushKeys, pushKeyState } from "./keys.ts";

const strings = defineStrings({
  en: {
    "refusal.invalid_push_endpoint":
      "Notifications go only to the https address of Google’s, Mozilla’s, Microsoft’s or Apple’s push service, and this is not one.",
  },
  fa: {
    "refusal.invalid_push_endpoint":
      "اعلان‌ها فقط به نشانی امن سرویس اعلان گوگل، موزیلا، مایکروسافت یا اپل فرستاده می‌شوند و این نشانی از آن‌ها نیست.",
  },
});

export const push = defineFeature({
  id: "push",
  optional: true,
  strings,
  documents: [devices, deviceIds, bulletins],
  privacy,
  operations: [readPush, subscribe, unsubscribe, deliver],
  reactions: { tokens_revoked: forgetDevices },
});
