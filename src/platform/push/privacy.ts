import type { Privacy } from "guildhall/sdk";
import { bulletins, deviceIds, devices, devicesOf, dropDevices } from "./state.ts";

/** An endpoint with its keys lets anyone push to the browser, so a download names only the service. */
export const privacy: Privacy = {
  impersonal: [bulletins],
  handled: [devices, deviceIds],
  collect: async (ctx) => ({
    push_subscriptions: (await devicesOf(ctx)).map(({ endpoint, locale }) => ({
      service: new URL(endpoint).host,
      locale,
    })),
  }),
  erase: (ctx) => dropDevices(ctx),
};
