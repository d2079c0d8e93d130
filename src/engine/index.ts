// The engine's whole public face. Features, edges and makers import nothing deeper, except that
// code which also runs in a browser takes random.ts, refusal.ts and text.ts directly.

export { isLoopback, pathIn, PUBLIC_URL } from "./addresses.ts";
export { DAY, dayOf, HOUR, MINUTE, retryMoment, SECOND, toInstant, type Day } from "./calendar.ts";
export type { Applied, ContentOptions } from "./changes/contents.ts";
export type { Progress } from "./changes/job.ts";
export type { Override } from "./changes/overriding.ts";
export { paysAnyone, type Plan, type Proposal } from "./changes/plan.ts";
export { TRUSTED_MS } from "./changes/running.ts";
export { sourceOf } from "./content/source.ts";
export { compileContent } from "./content/compile.ts";
export * from "./content/content.ts";
export { contentJsonSchema } from "./content/json-schema.ts";
export { valueOf, type Overrides } from "./content/overrides.ts";
export { branchOf, isTree, type Tree } from "./content/trees.ts";
export { ContentError, hintFor, type ContentProblem } from "./content/problems.ts";
export { isPeriodic, type Quest, type RecurringSale } from "./content/live-ops-index.ts";
export { ContentSchema } from "./content/schema.ts";
export { ContentId, Wording, type Condition, type ContentSource } from "./content/schema.ts";
export { PLAYER_KINDS, SITTINGS_PER_DAY } from "./content/simulation.ts";
export type { Draw, PlayerKind, Simulation } from "./content/simulation.ts";
export type { CommandContext, EffectContext, QueryContext } from "./context.ts";
export { cooldownRefusal, readyAt } from "./cooldowns.ts";

export { defineDocument, type DocumentType, type Listing } from "./documents.ts";
export type { Port } from "./effects.ts";
export { Engine, type EngineOptions } from "./engine.ts";
export { everyPlayer, everyPosting } from "./extracts.ts";
export { checkFairShare } from "./fair-share.ts";
export type { Feature, Reaction } from "./feature.ts";
export { Audit, type Problem } from "./audit/findings.ts";
export { groupOf, holderOf, membershipOf, setMembership, type Membership } from "./groups.ts";
export { defineJob, readJob, startJob, type JobStatus, type JobType } from "./jobs.ts";
export type { Standing } from "./leaderboards.ts";
export { withLease, type LeaseOptions } from "./leases.ts";
export type { Logs } from "./logs.ts";
export { METER, type Meter } from "./meter.ts";
export { BALANCE_LIMIT, MINT, type Balances, type Transfer } from "./ledger.ts";
export { command, DEFAULT_REALM, effect, query, SYSTEM } from "./operations.ts";
export type { Access, Call, Caller, Command, Effect, Envelope } from "./operations.ts";
export type { InputOf, Operation, Query, ReplyOf, Route } from "./operations.ts";
export type { Announcement, Listener, Notice } from "./outbox.ts";
export { everyListed, pageOf, pageOfList, PageRequest, paginate, type Page } from "./paging.ts";
export {
  allRows,
  cursorOf,
  cutPage,
  everyPage,
  everyRow,
  ListCursor,
  readCursor,
} from "./paging.ts";
export { pause, repeat } from "./pauses.ts";
export { periodOf, PERIODS, type Every } from "./periods.ts";
export { isPremium, isSaved, PlayerView, readPlayer } from "./players.ts";
export * from "./port.ts";
export { checkCharge, lastSaleOf, MaxPrice, Price, pricesOf, quote, type Sale } from "./prices.ts";
export type { Privacy } from "./privacy/declaration.ts";
export { collectPlayer, erasePlayer } from "./privacy/players.ts";
export { FORMER_PLAYER } from "./privacy/remnants.ts";
export {
  goalOf,
  progressOf,
  unlockOf,
  type Unlock,
  type Unlocks,
} from "./progression/achievements.ts";
export type { Badge, ManualBadge } from "./progression/badges.ts";
export { findMisfit, matches, type EventData, type GameEvent } from "./progression/events.ts";
export { ownedItems, owns, wornItem } from "./progression/items.ts";
export { levelOf, type LevelProgress } from "./progression/levels.ts";
export { boardPeriodOf, periodBoardId, periodResults } from "./progression/periodic-boards.ts";
export { periodScores, scoreId, scorerOf } from "./progression/periodic-boards.ts";
export { suspendedScoresOf, suspendScores } from "./progression/periodic-boards.ts";
export { isQuestDone, markQuestClaimed, questProgressOf } from "./progression/quests.ts";
export { bandOf } from "./progression/ranks.ts";
export * from "./random.ts";
export { cutBy, isOnSale, saleRunOf } from "./recurring-sales.ts";
export * from "./refusal.ts";
export * from "./schemas.ts";
export { requireFullRights, requireScope, scopeOf, SCOPES, type Scope } from "./scopes.ts";
export { isAtLeast, STAFF_LIST, STAFF_LOG, STAFF_ROLES, staffLog, staffLogOf } from "./staff.ts";
export {
  requireHigherRole,
  logStaffAction,
  noteInStaffLog,
  roleOf,
  staffMembers,
  StaffReason,
  type StaffRole,
} from "./staff.ts";
export { engineStrings } from "./strings.ts";
export { idOf, kindOf, nameList, playerKey, subjects, type Subject } from "./subjects.ts";
export { changeTally, tallyOf, type DailyTally } from "./tallies.ts";
export { defineTask, type Task, type Threads } from "./tasks.ts";
export * from "./text.ts";
export { tombstoneKey } from "./tombstones.ts";
export { nearest } from "./nearest.ts";
export { findZone, isZoneAbbreviation, suggestZones } from "./zone-names.ts";
export { timesAt, type ClockCorrection } from "./clock/correction.ts";
export { readableJson } from "./document-encoding.ts";
export { UploadedFile } from "./schemas.ts";
