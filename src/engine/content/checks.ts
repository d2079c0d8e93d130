// The mistakes that a schema cannot see: references that lead nowhere, and parts that clash.
import { Refusal } from "../../common/refusal.ts";
import type { Text } from "../../common/text.ts";
import { BundleChecks } from "./bundle-checks.ts";
import type { Bundle } from "./bundles.ts";
import type { Definitions } from "./definitions.ts";
import { checkEconomy } from "./economy-checks.ts";
import { checkLiveOps } from "./live-ops-checks.ts";
import { HINT_LIMIT, hintFor, type ContentProblem } from "./problems.ts";
import type { Condition, ParsedContent, Where } from "./schema.ts";
import { drawsOf, findMisdraw } from "./simulation.ts";

export interface Checks {
  report: (path: string[], message: string) => void;
  refer: (path: string[], what: string, id: string | undefined, table: object) => void;
  bundles: BundleChecks;
  checkCondition: (path: string[], condition: Condition, hasGoal: boolean) => void;
  checkWhere: (path: string[], event: string | undefined, where?: Where) => void;
  checkNumberField: (path: string[], event: string, field: string | undefined) => void;
}

/** The two ways to add to a list of problems. */
function reportingTo(problems: ContentProblem[]): Pick<Checks, "report" | "refer"> {
  const report = (path: string[], message: string): void => void problems.push({ path, message });

  const refer = (path: string[], what: string, id: string | undefined, table: object): void => {
    if (id === undefined || Object.hasOwn(table, id)) return;
    const hint = problems.length < HINT_LIMIT ? hintFor(id, Object.keys(table)) : "";
    problems.push({ path, message: `there is no ${what} "${id}"${hint}`, missing: id });
  };
  return { report, refer };
}

/** Holds a reward from a setting, or from staff, to the rules of those in the content. */
export function findBundleProblems(
  { sections }: Definitions,
  bundle: Bundle,
  path: string[],
): ContentProblem[] {
  const problems: ContentProblem[] = [];
  new BundleChecks(sections as ParsedContent, reportingTo(problems)).reward(path, bundle);
  return problems;
}

/** Refuses an input's bundle with its first problem. */
export function checkBundle(content: Definitions, bundle: Bundle, field: string): void {
  const [first] = findBundleProblems(content, bundle, [field]);
  if (!first) return;
  throw new Refusal("invalid_input", { field: first.path.join("."), cause: first.message });
}

/** The checks that several sections share. Each adds what it finds to `problems`. */
function checksOf(content: ParsedContent, problems: ContentProblem[]): Checks {
  const { report, refer } = reportingTo(problems);
  const bundles = new BundleChecks(content, { report, refer });

  const checkWhere = (path: string[], event: string | undefined, where: Where = {}): void => {
    const fields = content.events[event ?? ""]?.fields;
    for (const [field, test] of Object.entries(fields ? where : {})) {
      refer([...path, field], `field of ${event}`, field, fields ?? {});
      const type = fields?.[field]?.replace("integer", "number");
      const { atLeast, atMost, not, oneOf = [] } = typeof test === "object" ? test : { not: test };
      const values = [atLeast, atMost, not, ...oneOf].filter((value) => value !== undefined);
      if (type && values.some((value) => typeof value !== type)) {
        const example = type === "number" ? ", or a comparison such as { atLeast: 5 }" : "";
        report([...path, field], `expected a ${type}${example}`);
      }
    }
  };

  const checkNumberField = (path: string[], event: string, field: string | undefined): void => {
    const fields = content.events[event]?.fields;
    const numbers = Object.keys(fields ?? {}).filter((name) =>
      ["integer", "number"].includes(fields?.[name] ?? ""),
    );
    if (!fields || numbers.includes(field ?? "")) return;
    const message = `name a number field of ${event}${hintFor(field ?? "", numbers)}`;
    problems.push({ path, message, missing: field });
  };

  const collections = Object.fromEntries(
    Object.values(content.achievements).flatMap(({ collection }) =>
      collection ? [[collection, true] as const] : [],
    ),
  );

  const checkCondition = (path: string[], condition: Condition, hasGoal: boolean): void => {
    const { stat, balance, on, where, collects } = condition;
    refer([...path, "collects"], "collection", collects, collections);
    refer([...path, "stat"], "stat", stat, content.stats);
    refer([...path, "balance"], "currency", balance, content.currencies);
    refer([...path, "on"], "event", on, content.events);
    checkWhere([...path, "where"], on, where);
    if ([stat, balance, on, collects].filter(Boolean).length !== 1) {
      report(path, "give exactly one of stat, balance, on and collects");
    } else if (hasGoal === (on !== undefined)) {
      report(path, on ? "a condition on an event takes no goal" : "give a goal");
    } else if (where && !on) report([...path, "where"], "where goes with on");
  };

  return { report, refer, bundles, checkWhere, checkNumberField, checkCondition };
}

function checkCurrencies(content: ParsedContent, { report }: Checks): void {
  for (const [id, { buyable, transferable }] of Object.entries(content.currencies)) {
    if (!buyable || !transferable) continue;
    report(["currencies", id], "a currency cannot be both buyable and transferable");
  }
}

function checkStats(
  content: ParsedContent,
  { report, refer, checkWhere, checkNumberField }: Checks,
): void {
  for (const [id, stat] of Object.entries(content.stats)) {
    const path = ["stats", id];
    refer([...path, "on"], "event", stat.on, content.events);
    refer([...path, "category"], "category", stat.category, content.categories);
    checkWhere([...path, "where"], stat.on, stat.where);
    checkWhere([...path, "among"], stat.on, stat.among);
    if (["count", "streak", "best_streak"].includes(stat.fold)) {
      if (stat.of) report([...path, "of"], `a ${stat.fold} takes no field`);
    } else checkNumberField([...path, "of"], stat.on, stat.of);
  }
}

function checkPayouts(
  content: ParsedContent,
  { report, refer, bundles, checkWhere, checkNumberField }: Checks,
): void {
  for (const [id, { on, where, pay, xp, per }] of Object.entries(content.payouts)) {
    const path = ["payouts", id];
    refer([...path, "on"], "event", on, content.events);
    checkWhere([...path, "where"], on, where);
    bundles.reward([...path, "pay"], pay);
    if (per !== undefined) checkNumberField([...path, "per"], on, per);
    if (on === "xp_gained" && (xp > 0 || bundles.canGiveXp(pay))) {
      report([...path, xp > 0 ? "xp" : "pay"], "XP for gaining XP would never end");
    }
    if (xp === 0 && Object.keys(pay).length === 0) report(path, "give pay, xp or both");
  }
}

function checkAchievements(
  content: ParsedContent,
  { report, refer, bundles, checkCondition }: Checks,
): void {
  for (const [id, achievement] of Object.entries(content.achievements)) {
    const path = ["achievements", id];
    const { goal, goals, reward, rewards } = achievement;
    const { manual, stat, balance, on, collects, badge, collection } = achievement;
    if (!manual) checkCondition(path, achievement, goal !== undefined || goals !== undefined);
    else if (stat ?? balance ?? on ?? collects) report(path, "a manual one takes no condition");
    if (collection && (badge || manual || collects)) {
      report([...path, "collection"], "a badge, a collector or a manual one cannot be collected");
    }
    refer([...path, "rarity"], "rarity", achievement.rarity, content.rarities);
    refer([...path, "category"], "category", achievement.category, content.categories);
    for (const item of achievement.items) refer([...path, "items"], "item", item, content.items);
    bundles.reward([...path, "reward"], reward, achievement.subject);
    for (const each of rewards ?? [])
      bundles.reward([...path, "rewards"], each, achievement.subject);
    if (goals && new Set(goals).size < goals.length) report([...path, "goals"], "a goal repeats");
    if (goals && goal !== undefined) report(path, "give goal or goals, not both");
    if (rewards && rewards.length !== goals?.length) {
      report([...path, "rewards"], "give one reward for each of the goals");
    }
  }
}

function checkPlaceholders(content: ParsedContent, { report }: Checks): void {
  for (const section of ["achievements", "quests"] as const) {
    for (const [id, { name }] of Object.entries<{ name: Text }>(content[section])) {
      const [stray] = /\{(?!goal\})\w+\}/.exec(Object.values(name).join()) ?? [];
      if (stray) report([section, id, "name"], `only {goal} is filled in, not ${stray}`);
    }
  }
}

function checkItems(content: ParsedContent, { report, refer, checkCondition }: Checks): void {
  for (const [id, item] of Object.entries(content.items)) {
    const path = ["items", id];
    refer([...path, "rarity"], "rarity", item.rarity, content.rarities);
    for (const currency of Object.keys(item.price)) {
      refer([...path, "price", currency], "currency", currency, content.currencies);
    }
    if (!item.earned) continue;
    checkCondition([...path, "earned"], item.earned, item.earned.goal !== undefined);
    if (Object.keys(item.price).length > 0) report(path, "an earned item is never for sale");
  }
}

function checkSimulation(content: ParsedContent, { report, refer }: Checks): void {
  for (const [type, { fields: draws }] of Object.entries(content.simulation.events)) {
    const path = ["simulation", "events", type];
    refer(path, "event", type, content.events);
    if (!Object.hasOwn(content.events, type)) continue;
    const { fields = {}, bounds = {} } = content.events[type] ?? {};
    for (const field of Object.keys(draws)) {
      refer([...path, "fields", field], `field of ${type}`, field, fields);
    }
    for (const [field, fieldType] of Object.entries(fields)) {
      const fault = findMisdraw(drawsOf(bounds, draws)[field] ?? {}, fieldType);
      if (fault) report([...path, "fields", field], fault);
    }
  }
}

function checkBoards(content: ParsedContent, { report, refer }: Checks): void {
  for (const [id, board] of Object.entries(content.leaderboards)) {
    refer(["leaderboards", id, "stat"], "stat", board.stat, content.stats);
    if (id in content.currencies) report(["leaderboards", id], "a currency's board has this id");
  }
}

const SECTION_CHECKS = [
  checkCurrencies,
  checkStats,
  checkPayouts,
  checkAchievements,
  checkPlaceholders,
  checkItems,
  checkSimulation,
  checkBoards,
  checkLiveOps,
  checkEconomy,
];

export function findProblems(content: ParsedContent): ContentProblem[] {
  const problems: ContentProblem[] = [];
  const checks = checksOf(content, problems);
  for (const check of SECTION_CHECKS) check(content, checks);
  return problems;
}
