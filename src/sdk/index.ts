// `guildhall/sdk`: what a feature is written with.
export { z } from "zod";
export { chatCommand, defineFeature } from "../chat/index.ts";
export {
  command,
  defineDocument,
  defineSettings,
  effect,
  query,
  Refusal,
} from "../engine/index.ts";
export * from "./rules.ts";
