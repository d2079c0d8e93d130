import { randomUUID } from "node:crypto";
import type { DemoScript } from "guildhall/sdk";
import { deviceClaim } from "../../http/sign-in/identities/claims.ts";
import { storeIdentity } from "../../http/sign-in/identities/commands.ts";

/** The demo asks no provider, so each visitor gets a device to see among their ways to sign in. */
export const identities: DemoScript = {
  async welcome(visitor) {
    await visitor.attempt(storeIdentity, { claim: deviceClaim(randomUUID()) });
  },
};
