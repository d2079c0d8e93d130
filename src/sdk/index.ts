// `guildhall/sdk`: all that a feature is written with. docs/makers/sdk.md has an example of each name.
export { z } from "zod";
export * from "./rules.ts";

// Declaring a feature.
export { defineFeature, type FeatureDefinition } from "./feature.ts";
export { command, defineDocument, defineJob, defineSettings } from "../engine/index.ts";
export { defineStrings, defineTask, effect, Nothing, query } from "../engine/index.ts";
export type { Command, Effect, Envelope, InputOf, Operation } from "../engine/index.ts";
export type { CommandContext, EffectContext, Query, QueryContext } from "../engine/index.ts";
export type { DocumentType, Feature, GameEvent, Listing, Position } from "../engine/index.ts";
export type { Page, PageRequest, Privacy, Reaction, ReplyOf, Settings } from "../engine/index.ts";
export * as paging from "./paging.ts";
export * as schemas from "./schemas.ts";

// Content.
export { find, ITEM, pathIn, settingsOf, XP } from "../engine/index.ts";
export type { Board, Category, Condition, Content, ContentProblem } from "../engine/index.ts";
export type { Bundle, ContentSource, Item, Stat } from "../engine/index.ts";

// Players and money.
export { BALANCE_LIMIT, checkCharge, FORMER_PLAYER, idOf, kindOf } from "../engine/index.ts";
export { levelOf, MINT, playerKey, readPlayer } from "../engine/index.ts";
export type { Entry, LevelProgress, Price, Standing, Subject } from "../engine/index.ts";
export * as inventory from "./inventory.ts";

// Time.
export { DAY, HOUR, MINUTE, SECOND, timesAt, toInstant } from "../engine/index.ts";
export * as cooldowns from "./cooldowns.ts";

// Chat.
export { announcer, ArgumentError, chatCommand, messenger, NOBODY } from "../chat/index.ts";
export { avatarOf, memberOf, roleName, topicChanged } from "../chat/index.ts";
export { playersCalled, playersMatching } from "../chat/index.ts";
export type { Button, Chat, ChatCommand, ChatFeature, Choice, Draft } from "../chat/index.ts";
export type { Field, MenuOption, Option, Param } from "../chat/index.ts";
export type { Amount, Translator } from "../i18n/index.ts";
export * as amounts from "./amounts.ts";
export * as layout from "./layout.ts";
export * as param from "./param.ts";

// The simulator and the demo.
export type * from "./simulation.ts";
export type * from "./demo.ts";

/** The data of notices, by type. A feature adds its own with `declare module "guildhall/sdk"`. */
export interface Notices {
  topic_changed: { topic: string };
}
