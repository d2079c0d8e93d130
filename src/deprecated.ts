// Names that `guildhall` has exported and still does. Each is internal, or has a newer spelling.
// Editors read the tag only where it stands on the name itself.
import * as engine from "./engine/index.ts";
import type { DocumentType, Feature, Page, QueryContext } from "./engine/index.ts";

/** @deprecated Use `schemas.Price`. */
export const Price = engine.Price;
export type Price = engine.Price;
/** @deprecated Use `paging.Request`. */
export const PageRequest = engine.PageRequest;
export type PageRequest = engine.PageRequest;
/** @deprecated It is internal. */
export const sourceOf = (
  features: readonly Feature[],
  own: unknown,
): ReturnType<typeof engine.sourceOf> => engine.sourceOf(features, own);
/** @deprecated `guildhall init` writes the schema. */
export const contentJsonSchema = (features: readonly Feature[]): Record<string, unknown> =>
  engine.contentJsonSchema(features);
/** @deprecated Use `ctx.listPage`. */
export const pageOfList: <T>(
  ctx: QueryContext,
  type: DocumentType<T>,
  list: string,
  page: PageRequest,
) => Promise<Page<T>> = engine.pageOfList;

// prettier-ignore
export {
  /** @deprecated Use `param.amount`. */ amount, /** @deprecated Use `param.choice`. */ choice,
  /** @deprecated Use `layout.clip`. */ clip, /** @deprecated Use `param.currency`. */ currency,
  /** @deprecated Use `param.exactAmount`. */ exactAmount,
  /** @deprecated Use `layout.fitsButton`. */ fitsButton,
  /** @deprecated Use `layout.menu`. */ menu, /** @deprecated Use `param.oneWord`. */ oneWord,
  /** @deprecated Use `param.optional`. */ optional,
  /** @deprecated Use `layout.pageThrough`. */ pageThrough,
  /** @deprecated Use `param.phrase`. */ phrase, /** @deprecated Use `param.player`. */ player,
  /** @deprecated Use `layout.progressBar`. */ progressBar,
  /** @deprecated Use `layout.sayMoney`. */ sayMoney,
  /** @deprecated Use `layout.sayPrices`. */ sayPrices,
  /** @deprecated Use `layout.saySaleEnd`. */ saySaleEnd,
  /** @deprecated Use `layout.secondsUntil`. */ secondsUntil,
  /** @deprecated Use `param.phrase`. */ staffReason,
  /** @deprecated Use `amounts.takingShare`. */ takingShare,
  /** @deprecated Use `layout.usageOf`. */ usageOf,
  /** @deprecated Use `param.wholeNumber`. */ wholeNumber,
  /** @deprecated Use `ArgumentError`. */ ArgumentError as Unclear, /** @deprecated */ answer,
  /** @deprecated */ chat, /** @deprecated */ completeChat, /** @deprecated */ descriptionOf,
  /** @deprecated */ explain, /** @deprecated */ findCommand, /** @deprecated */ partsOf,
  /** @deprecated */ sendChat, /** @deprecated */ spellOut, /** @deprecated */ suggest,
  /** @deprecated */ TOPIC_CHANGED, /** @deprecated */ wordsOf, /** @deprecated */ type Announcer,
  /** @deprecated */ type Args, /** @deprecated */ type Audience, /** @deprecated */ type ChatPage,
  /** @deprecated */ type ChatRequest, /** @deprecated */ type Holders,
  /** @deprecated */ type Menus, /** @deprecated */ type Messenger,
  /** @deprecated */ type ParamsByName, /** @deprecated */ type Surface,
  /** @deprecated */ type Typing,
} from "./chat/index.ts";

// prettier-ignore
export {
  /** @deprecated Use `paging.allRows`. */ allRows,
  /** @deprecated Use `schemas.Amounts`. */ Amounts, /** @deprecated Use `schemas.Bytes`. */ Bytes,
  /** @deprecated Use `ctx.changeTally`. */ changeTally,
  /** @deprecated Use `schemas.ContentId`. */ ContentId,
  /** @deprecated Use `cooldowns.refusal`. */ cooldownRefusal,
  /** @deprecated Use `ctx.listAll`. */ everyListed,
  /** @deprecated Use `paging.everyRow`. */ everyRow, /** @deprecated Use `texts.fold`. */ fold,
  /** @deprecated Use `ctx.groupOf`. */ groupOf,
  /** @deprecated Use `texts.inEveryLocale`. */ inEveryLocale,
  /** @deprecated Use `schemas.Instant`. */ Instant,
  /** @deprecated Use `ctx.isRunning`. */ isRunning, /** @deprecated Use `schemas.line`. */ line,
  /** @deprecated Use `texts.LOCALES`. */ LOCALES,
  /** @deprecated Use `ctx.membership`. */ membershipOf,
  /** @deprecated Use `schemas.Name`. */ Name,
  /** @deprecated Use `ctx.noteInStaffLog`. */ noteInStaffLog,
  /** @deprecated Use `inventory.owns`. */ owns, /** @deprecated Use `paging.pageOf`. */ pageOf,
  /** @deprecated Use `paging.paginate`. */ paginate,
  /** @deprecated Use `schemas.PlayerId`. */ PlayerId,
  /** @deprecated Use `schemas.quickRecord`. */ quickRecord,
  /** @deprecated Use `ctx.readJob`. */ readJob,
  /** @deprecated Use `cooldowns.readyAt`. */ readyAt,
  /** @deprecated Use `schemas.Reference`. */ Reference,
  /** @deprecated Use `ctx.setMembership`. */ setMembership,
  /** @deprecated Use `schemas.StaffReason`. */ StaffReason,
  /** @deprecated Use `ctx.startJob`. */ startJob, /** @deprecated Use `ctx.tally`. */ tallyOf,
  /** @deprecated Use `schemas.Wording`. */ Wording,
  /** @deprecated Use `inventory.wornItem`. */ wornItem,
  /** @deprecated */ validateEvent as findMisfit,
  /** @deprecated */ Audit, /** @deprecated */ bandOf, /** @deprecated */ boardPeriodOf,
  /** @deprecated */ branchOf, /** @deprecated */ checkRuns, /** @deprecated */ collectPlayer,
  /** @deprecated */ compileContent, /** @deprecated */ ContentSchema, /** @deprecated */ cursorOf,
  /** @deprecated */ cutBy, /** @deprecated */ cutPage, /** @deprecated */ dangersOf,
  /** @deprecated */ dayOf, /** @deprecated */ engineStrings, /** @deprecated */ erasePlayer,
  /** @deprecated */ everyPage, /** @deprecated */ everyPlayer, /** @deprecated */ everyPosting,
  /** @deprecated */ goalOf, /** @deprecated */ hintFor, /** @deprecated */ holderOf,
  /** @deprecated */ isAtLeast, /** @deprecated */ isLoopback, /** @deprecated */ isOnSale,
  /** @deprecated */ isPeriodic, /** @deprecated */ isPremium, /** @deprecated */ isQuestDone,
  /** @deprecated */ isRuling, /** @deprecated */ isSaved, /** @deprecated */ isTree,
  /** @deprecated */ lastSaleOf, /** @deprecated */ ListCursor, /** @deprecated */ logStaffAction,
  /** @deprecated */ markQuestClaimed, /** @deprecated */ matches, /** @deprecated */ METER,
  /** @deprecated */ openFeatures, /** @deprecated */ ownedItems, /** @deprecated */ parseInput,
  /** @deprecated */ pause, /** @deprecated */ paysAnyone, /** @deprecated */ periodBoardId,
  /** @deprecated */ periodOf, /** @deprecated */ periodResults, /** @deprecated */ PERIODS,
  /** @deprecated */ periodScores, /** @deprecated */ PLAYER_KINDS, /** @deprecated */ PlayerView,
  /** @deprecated */ pricesOf, /** @deprecated */ progressOf, /** @deprecated */ PUBLIC_URL,
  /** @deprecated */ questProgressOf, /** @deprecated */ quick, /** @deprecated */ quote,
  /** @deprecated */ RANKED, /** @deprecated */ readCursor, /** @deprecated */ repeat,
  /** @deprecated */ requireFullRights, /** @deprecated */ requireHigherRole,
  /** @deprecated */ requireScope, /** @deprecated */ retryMoment, /** @deprecated */ saleRunOf,
  /** @deprecated */ scopeOf, /** @deprecated */ SCOPES, /** @deprecated */ scorerOf,
  /** @deprecated */ secureRandom, /** @deprecated */ SITTINGS_PER_DAY,
  /** @deprecated */ STAFF_LIST, /** @deprecated */ STAFF_LOG, /** @deprecated */ STAFF_ROLES,
  /** @deprecated */ staffLog, /** @deprecated */ staffLogOf, /** @deprecated */ staffMembers,
  /** @deprecated */ subjects, /** @deprecated */ TIMER_LIST, /** @deprecated */ TRUSTED_MS,
  /** @deprecated */ unlockOf, /** @deprecated */ valueOf, /** @deprecated */ withLease,
  /** @deprecated */ type Access, /** @deprecated */ type Achievement,
  /** @deprecated */ type Announcement, /** @deprecated */ type Badge,
  /** @deprecated */ type Balances, /** @deprecated */ type Changes,
  /** @deprecated */ type ContentOptions, /** @deprecated */ type Currency,
  /** @deprecated */ type DailyTally, /** @deprecated */ type Day,
  /** @deprecated */ type DocumentKey, /** @deprecated */ type Draw,
  /** @deprecated */ type EngineOptions, /** @deprecated */ type EntryRange,
  /** @deprecated */ type EventData, /** @deprecated */ type EventFields,
  /** @deprecated */ type EventRange, /** @deprecated */ type Every,
  /** @deprecated */ type IdRange, /** @deprecated */ type InstallRecords,
  /** @deprecated */ type JobStatus, /** @deprecated */ type JobType,
  /** @deprecated */ type LeaseOptions, /** @deprecated */ type ListRow,
  /** @deprecated */ type Logs, /** @deprecated */ type ManualBadge,
  /** @deprecated */ type Membership, /** @deprecated */ type Meter,
  /** @deprecated */ type Override, /** @deprecated */ type Overrides,
  /** @deprecated */ type Payout, /** @deprecated */ type Perishable,
  /** @deprecated */ type PlayerKind, /** @deprecated */ type Port, /** @deprecated */ type Posting,
  /** @deprecated */ type Problem, /** @deprecated */ type Progress,
  /** @deprecated */ type Proposal, /** @deprecated */ type Quest, /** @deprecated */ type Rarity,
  /** @deprecated */ type Reader, /** @deprecated */ type RecurringSale,
  /** @deprecated */ type Reworder, /** @deprecated */ type Route, /** @deprecated */ type Sale,
  /** @deprecated */ type Simulation, /** @deprecated */ type Slot,
  /** @deprecated */ type StaffRole, /** @deprecated */ type Store,
  /** @deprecated */ type StoredDocument, /** @deprecated */ type StoredEvent,
  /** @deprecated */ type StoredNotice, /** @deprecated */ type StoredReply,
  /** @deprecated */ type Strings, /** @deprecated */ type Task, /** @deprecated */ type Threads,
  /** @deprecated */ type Traces, /** @deprecated */ type Transfer, /** @deprecated */ type Tree,
  /** @deprecated */ type Unlock, /** @deprecated */ type Unlocks, /** @deprecated */ type Watcher,
} from "./engine/index.ts";

// prettier-ignore
export {
  /** @deprecated Use `amounts.parse`. */ parseAmount,
  /** @deprecated Use `amounts.resolve`. */ resolveAmount,
} from "./i18n/index.ts";
