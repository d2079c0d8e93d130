// The engine's whole public face. Features, edges and makers import nothing deeper, except that
// code which also runs in a browser takes random.ts, refusal.ts and text.ts directly.

export { isLoopback, pathIn, PUBLIC_URL } from "./kernel/addresses.ts";
export {
  DAY,
  dayOf,
  HOUR,
  MINUTE,
  retryMoment,
  SECOND,
  toInstant,
  type Day,
} from "../common/calendar.ts";
export type { Applied, ContentOptions } from "./kernel/deploy/deployer.ts";
export type { Progress } from "./kernel/deploy/job.ts";
export type { Override } from "./kernel/deploy/overriding.ts";
export { needsApproval, paysAnyone, type Plan, type Proposal } from "./kernel/deploy/plan.ts";
export { TRUSTED_MS } from "./kernel/deploy/running.ts";
export { sourceOf } from "./content/source.ts";
export { declarerOf, isOrNeeds } from "./kernel/declarers.ts";
export { renamedIn } from "./kernel/currency-names.ts";
export { boardsInUse, currenciesInUse, hasOwnEmoji, isSwitchedOff } from "./kernel/in-use.ts";
export { compileContent } from "./kernel/compile.ts";
export { find } from "./content/definitions.ts";
export { watchersOf } from "./content/watchers.ts";
export type { Achievement, Board, Category, Currency, EventFields } from "./content/definitions.ts";
export type { Item, Payout, Rarity, Slot, Stat, Watcher } from "./content/definitions.ts";
export {
  checkRuns,
  dangersOf,
  defineSettings,
  isRunning,
  openFeatures,
  settingsOf,
  valueOf,
  type Content,
  type Settings,
} from "./kernel/content.ts";
export { findShapeProblems } from "./content/parsing.ts";
export { isValidMessage } from "./content/translations.ts";
export { claimsOf } from "./kernel/feature.ts";
export { contentJsonSchema } from "./content/json-schema.ts";
export { definitionIn, isDefinedByStaff, type Overrides } from "./content/overrides.ts";
export { branchOf, isSame, isTree, type Tree } from "./content/trees.ts";
export { ContentError, hintFor, type ContentProblem } from "./content/problems.ts";
export { checkBundle, findBundleProblems } from "./content/checks.ts";
export { isPeriodic, type Quest, type RecurringSale } from "./content/live-ops-index.ts";
export { ContentSchema } from "./content/schema.ts";
export { ContentId, Wording, type Condition, type ContentSource } from "./content/schema.ts";
export { drawsOf, PLAYER_KINDS, SITTINGS_PER_DAY } from "./content/simulation.ts";
export type { Draw, PlayerKind, Simulation } from "./content/simulation.ts";
export type { CommandContext, EffectContext, QueryContext } from "./kernel/context.ts";
export { cooldownRefusal, readyAt } from "./ledger/cooldowns.ts";

export type { Listing } from "./ledger/storage/documents.ts";
export { defineDocument, type DocumentType } from "./kernel/content.ts";
export type { Port } from "./kernel/effects.ts";
export { Engine, type EngineOptions } from "./kernel/engine.ts";
export { everyCarriedPosting, everyPlayer, everyPosting } from "./ledger/extracts.ts";
export type { ArchiveFile, CarriedForward } from "./ledger/archive.ts";
export { everyLogPage, findStretch, isEntry } from "./kernel/archive/rows.ts";
export type { LogRow, Stretch } from "./kernel/archive/rows.ts";
export { ArchiveError, checkNoContentJob, deleteNextRows } from "./kernel/archive/steps.ts";
export { listArchiveFiles, readArchive, recordFile } from "./kernel/archive/steps.ts";
export { verifyArchive } from "./kernel/archive/verification.ts";
export { timers } from "./scheduler/timers.ts";
export { checkFairShare, isEstablished } from "./progression/fair-share.ts";
export {
  allowedWhenDisabled,
  durableNoticesOf,
  type Feature,
  type Reaction,
} from "./kernel/feature.ts";
export { Audit, type Problem } from "./kernel/audit/findings.ts";
export {
  groupOf,
  holderOf,
  membershipOf,
  setMembership,
  type Membership,
} from "./ledger/groups.ts";
export { defineJob, readJob, startJob, type JobStatus, type JobType } from "./kernel/jobs.ts";
export type { Standing } from "./ledger/leaderboards.ts";
export { withLease, type LeaseOptions } from "./scheduler/leases.ts";
export { isTimerDue } from "./kernel/timer-calls.ts";
export { WorkList, type Listed } from "./scheduler/work-list.ts";
export { installSecret, raiseCounter, readCounter } from "./ledger/storage/install-records.ts";
export type { ForwardedCommand, ForwardedOutcome, Peer } from "./kernel/forwarding.ts";
export type { Logs } from "./ledger/logs.ts";
export { ONLINE_ELSEWHERE, ONLINE_HERE, onlineAmong } from "./kernel/presence.ts";
export { METER, type Meter } from "./kernel/meter.ts";
export { MINT, type Balances, type Transfer } from "./ledger/accounts.ts";
export { BALANCE_LIMIT, Moment } from "./content/parts.ts";
export { actorOf, command, DEFAULT_REALM, effect, query, SYSTEM } from "./kernel/operations.ts";
export type { Access, Call, Caller, Command, Effect, Envelope } from "./kernel/operations.ts";
export type { InputOf, Operation, Query, ReplyOf, Route } from "./kernel/operations.ts";
export type { Listener, Notice } from "./scheduler/outbox.ts";
export type { Announcement } from "./progression/announcement.ts";
export {
  everyListed,
  pageOf,
  pageOfList,
  PageRequest,
  paginate,
  type Page,
} from "./ledger/storage/paging.ts";
export {
  allRows,
  cursorOf,
  cutPage,
  everyDocumentPage,
  everyPage,
  everyRow,
  ListCursor,
  readCursor,
} from "./ledger/storage/paging.ts";
export { pause, repeat } from "../common/pauses.ts";
export { isStillCurrent, periodOf, PERIODS, type Every } from "../common/periods.ts";
export { isPremium, isSaved, PlayerView, readPlayer } from "./kernel/players.ts";
export * from "./ledger/storage/port.ts";
export {
  checkCharge,
  lastSaleOf,
  MaxPrice,
  Price,
  pricesOf,
  quote,
  type Sale,
} from "./ledger/prices.ts";
export type { Privacy } from "./kernel/privacy/declaration.ts";
export { besideSections, collectPlayer, erasePlayer } from "./kernel/privacy/players.ts";
export { FORMER_PLAYER } from "./ledger/tombstones.ts";
export {
  goalOf,
  lessIsBetter,
  meetsGoal,
  progressOf,
  unlockOf,
  type Unlock,
  type Unlocks,
} from "./progression/achievements.ts";
export type { Badge, ManualBadge } from "./progression/badges.ts";
export { validateEvent, matches, type EventData, type GameEvent } from "./progression/events.ts";
export { ownedItems, owns, wornItem } from "./progression/items.ts";
export { levelOf, type LevelProgress } from "./progression/levels.ts";
export { boardPeriodOf, periodBoardId, periodResults } from "./progression/periodic-boards.ts";
export { periodScores, scoreId, scorerOf } from "./progression/periodic-boards.ts";
export { suspendedScoresOf, suspendScores } from "./progression/periodic-boards.ts";
export { isQuestDone, markQuestClaimed, questProgressOf } from "./progression/quests.ts";
export { endedPassesOf, passProgressOf, spendTicket } from "./progression/passes.ts";
export { storePassProgress, takeDue, ticketsOf } from "./progression/passes.ts";
export { bandOf } from "./progression/ranks.ts";
export * from "../common/random.ts";
export { cutCost, purchaseIn } from "./ledger/offers.ts";
export { cutBy, isOnSale, saleRunOf } from "./ledger/recurring-sales.ts";
export * from "../common/refusal.ts";
export * from "../common/schemas.ts";
export { requireFullRights, requireScope, scopeOf, SCOPES, type Scope } from "./kernel/scopes.ts";
export {
  isAtLeast,
  STAFF_LIST,
  STAFF_LOG,
  STAFF_ROLES,
  staffLog,
  staffLogOf,
} from "./kernel/staff.ts";
export {
  requireHigherRole,
  logStaffAction,
  noteInStaffLog,
  roleOf,
  staffMembers,
  StaffReason,
  type StaffRole,
} from "./kernel/staff.ts";
export { engineStrings } from "./content/strings.ts";
export { idOf, kindOf, nameList, playerKey, subjects, type Subject } from "./ledger/subjects.ts";
export { changeTally, tallyOf, type DailyTally } from "./ledger/tallies.ts";
export { defineTask, type Task, type Threads } from "./kernel/tasks.ts";
export * from "../common/text.ts";
export { deletedRealmKey } from "./ledger/storage/deleted-realms.ts";
export { nearest } from "../common/nearest.ts";
export { findZone, isZoneAbbreviation, suggestZones } from "../common/zone-names.ts";
export { timesAt, type ClockCorrection } from "./ledger/storage/clock-correction.ts";
export { readableJson } from "./ledger/storage/document-encoding.ts";
export { addBundles, Bundle, Cost, ITEM, itemIdOf, kindOfPart } from "./content/bundles.ts";
export {
  moneyIn,
  partsWithin,
  rangeOf,
  scaleBundle,
  XP,
  type PartKind,
} from "./content/bundles.ts";
export { Duration, durationBetween, millisecondsOf } from "./content/durations.ts";
export { Requirement } from "./content/economy.ts";
export type { LootTable, Offer, Pass } from "./content/economy-index.ts";
export type { RewardCalendar, RotatingShop } from "./content/economy-index.ts";
export type { EventRules } from "./content/events.ts";
export { holderOfAccount, inventoryOf, isItemEntry } from "./ledger/inventories.ts";
export { itemBalancesOf } from "./ledger/inventories.ts";
export { rollBundle } from "./progression/bundles.ts";
export { findOutOfBounds } from "./progression/events.ts";
export { countOf } from "./progression/items.ts";
export { oddsOf, type Odds } from "./progression/loot-odds.ts";
