import { everyListed, type Privacy } from "../../engine/index.ts";
import { bulletins, devices, devicesOf } from "./state.ts";

/** An endpoint with its keys lets anyone push to the browser, so a download names only the service. */
export const privacy: Privacy = {
  impersonal: [bulletins],
  handled: [devices],
  async collect(ctx) {
    const held = await ctx.getMany(devices, await everyListed(ctx, devicesOf(ctx.player)));
    const services = held.flatMap((device) =>
      device ? { service: new URL(device.endpoint).host, locale: device.locale } : [],
    );
    return { push_subscriptions: services };
  },
  async erase(ctx) {
    for (const id of await everyListed(ctx, devicesOf(ctx.player))) ctx.remove(devices, id);
  },
};
