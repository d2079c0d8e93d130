import { defineFeature } from "../../chat/index.ts";
import type { Operation } from "../../engine/index.ts";
import { strings } from "../strings.ts";
import { logins, usernames } from "./logins.ts";
import { issueToken, readAccount, recoverAccount, saveAccount } from "./operations.ts";
import { signInAsGuest, signInWithPassword, signOutEverywhere } from "./operations.ts";

/** Those that create a player or test a secret, and so are limited by address. */
export const signInAttempts: ReadonlySet<Operation> = new Set<Operation>([
  signInAsGuest,
  signInWithPassword,
  recoverAccount,
  saveAccount,
]);

export const signIn = defineFeature({
  id: "sign_in",
  strings,
  documents: [logins, usernames],
  operations: [
    signInAsGuest,
    signInWithPassword,
    recoverAccount,
    readAccount,
    saveAccount,
    signOutEverywhere,
    issueToken,
  ],
});
