import { defineFeature } from "../../../chat/index.ts";
import type { Operation } from "../../../engine/index.ts";
import { createRealmKey, listRealmKeys, revokeRealmKey } from "../key-operations.ts";
import { strings } from "../strings.ts";
import { attempts } from "./identities/index.ts";
import { linkOwners, links } from "./links.ts";
import { logins, usernames } from "./logins.ts";
import { issueSignInLink, issueToken, readAccount, signInAsGuest } from "./operations.ts";
import { signInWithLink, signOut, signOutEverywhere } from "./operations.ts";
import { recoverAccount, saveAccount, signInWithPassword } from "./passwords.ts";
import { privacy } from "./privacy.ts";
import { readSignUp, signUpSettings } from "./sign-up.ts";

/** Those that create a player or test a secret, and so are limited by address. */
export const signInAttempts: ReadonlySet<Operation> = new Set<Operation>([
  signInAsGuest,
  signInWithPassword,
  signInWithLink,
  recoverAccount,
  saveAccount,
  ...attempts,
]);

/** Those that end the caller's token. A repeat of one is let in with the token that it ended. */
export const renewals: ReadonlySet<Operation> = new Set<Operation>([
  saveAccount,
  signOutEverywhere,
]);

export const signIn = defineFeature({
  id: "sign_in",
  content: { events: { tokens_revoked: {}, built_in_guest_created: {} } },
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
    signOut,
    signOutEverywhere,
    issueToken,
    issueSignInLink,
    readSignUp,
    listRealmKeys,
    createRealmKey,
    revokeRealmKey,
  ],
});
