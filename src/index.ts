// `guildhall`: running and calling Guildhall, and the SDK.
export { createGuildhall } from "./guildhall.ts";
export type { Api, CallOptions, Guildhall, GuildhallOptions } from "./guildhall.ts";
export { serve, type ServeOptions } from "./serve.ts";
export type { Server } from "./adapters/http/server.ts";
export { createKey, listKeys, revokeKey, type ApiKey } from "./adapters/http/api-keys.ts";
export { startWebhooks, type WebhookPayload } from "./adapters/webhooks/index.ts";
export { Screen } from "./chat/index.ts";
export { ContentError, DEFAULT_REALM, Engine, StoreUnavailable, SYSTEM } from "./engine/index.ts";
export type { Applied, Call, Caller, Listener, Notice, Plan, Scope } from "./engine/index.ts";
export { translatorOf } from "./i18n/index.ts";
export type { PaymentOptions } from "./platform/payments/index.ts";
export { broadcast } from "./platform/push/index.ts";
export type { Painter } from "./platform/shop/index.ts";

export * from "./sdk/index.ts";
export * from "./games/index.ts";
export * from "./deprecated.ts";
// The SDK has these two as types alone.
export { PageRequest, Price } from "./deprecated.ts";
