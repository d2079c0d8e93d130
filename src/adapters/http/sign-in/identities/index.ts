import { identities, identityOwners } from "../../../../chat/index.ts";
import { defineFeature } from "../../../../chat/index.ts";
import { confirmIdentity, joinWithIdentity, removeIdentity, storeIdentity } from "./commands.ts";
import { linkIdentity, listIdentities, unlinkIdentity } from "./linking.ts";
import { privacy } from "./privacy.ts";
import { finishRedirect, listProviders, startRedirect } from "./redirects.ts";
import { signInWithDevice, signInWithOidc, signInWithProof } from "./signing-in.ts";
import { signInWithSteam } from "./signing-in.ts";
import { strings } from "./strings.ts";

/** Those that create a player, test a secret or reach a provider, and so are limited by address. */
export const attempts = [
  signInWithDevice,
  signInWithOidc,
  signInWithSteam,
  signInWithProof,
  startRedirect,
  finishRedirect,
  linkIdentity,
  unlinkIdentity,
] as const;

/** Signing in with a device or an outside account, and linking several of them to one player. */
export const identitySignIn = defineFeature({
  id: "identities",
  needs: ["sign_in"],
  strings,
  documents: [identities, identityOwners],
  privacy,
  operations: [...attempts, listProviders, listIdentities],
  innerCommands: [joinWithIdentity, storeIdentity, confirmIdentity, removeIdentity],
});
