export { createKey, listKeys, revokeKey, type ApiKey } from "./api-keys.ts";
export { originOf } from "./cors.ts";
export { DEFAULTS } from "./defaults.ts";
export type { Problem } from "./problems.ts";
export { serve, type Server, type ServerOptions } from "./server.ts";
export { signIn } from "./sign-in/index.ts";
export { issueLink } from "./sign-in/operations.ts";
export { setSignUp } from "./sign-in/sign-up.ts";
