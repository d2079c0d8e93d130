import type { serve as listen } from "./server.ts";

export { localUrlOf } from "./address.ts";
export { createKey, listKeys, revokeKey, viewKey, type ApiKey } from "./api-keys.ts";
export { originOf } from "./cors.ts";
export { DEFAULTS } from "./defaults.ts";
export type { Problem } from "./problems.ts";
export type { Server, ServerOptions } from "./server.ts";
export { signIn } from "./sign-in/index.ts";
export { Issuers, providersOf, redirectUriOf } from "./sign-in/providers/index.ts";
export { issueLink } from "./sign-in/operations.ts";
export { setSignUp } from "./sign-in/sign-up.ts";

/** Fastify is slow to load, and most commands and library users never listen. */
export const serve: typeof listen = async (engine, options) =>
  (await import("./server.ts")).serve(engine, options);
export { deleteKeysOf } from "./api-keys.ts";
