import { defineFeature } from "../../chat/index.ts";
import type { Operation } from "../../engine/index.ts";
import { createRealmKey, listRealmKeys, revokeRealmKey } from "../key-operations.ts";
import { strings } from "../strings.ts";
import { linkOwners, links } from "./links.ts";
import { logins, usernames } from "./logins.ts";
import { issueToken, readAccount, recoverAccount, saveAccount } from "./operations.ts";
import { signInAsGuest, signInWithLink, signInWithPassword } from "./operations.ts";
import { issueSignInLink, signOutEverywhere } from "./operations.ts";
import { privacy } from "./privacy.ts";
import { readSignUp, signUpSettings } from "./sign-up.ts";

/** Those that create a player or test a secret, and so are limited by address. */
export const signInAttempts: ReadonlySet<Operation> = new Set<Operation>([
  signInAsGuest,
  signInWithPassword,
  signInWithLink,
  recoverAccount,
  saveAccount,
]);

export const signIn = defineFeature({
  id: "sign_in",
  content: { events: { tokens_revoked: {} } },
  strings,
  documents: [logins, usernames, links, linkOwners],
  privacy,
  settings: signUpSettings,
  operations: [
    signInAsGuest,
    signInWithPassword,
    signInWithLink,
    recoverAccount,
    readAccount,
    saveAccount,
    signOutEverywhere,
    issueToken,
    issueSignInLink,
    readSignUp,
    listRealmKeys,
    createRealmKey,
    revokeRealmKey,
  ],
});
