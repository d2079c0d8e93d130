// Sorted lists, timers, jobs, accounts, cooldowns and tallies are named in code, and nothing
// declares them. A maker's feature may use any name that the first release did not.
import ts from "typescript";
import { findNodes, lastName } from "./source.ts";

/** It stands for the part of a name that is known only when the code runs. */
const ANY = "*";

/** The first release's names. Never add to these. */
// prettier-ignore
const RELEASED = new Set([
  "account escrow:hokm", "account escrow:role:*", "account mint", "account player:*",
  "account vault", "cooldown bakery", "cooldown battle", "cooldown download", "cooldown dungeon",
  "cooldown guild_raid_attack", "cooldown heist", "cooldown hokm_sticker", "cooldown hunt",
  "cooldown move_plan", "cooldown poke", "cooldown poked", "cooldown recover", "cooldown steal",
  "cooldown stealing", "job bulk_adjustment", "job content", "job import", "job role_rewards",
  "list adventure:teams", "list badges", "list cookie_holds", "list discord_live",
  "list discord_role_queue:*", "list discord_role_sales", "list discord_roles_of:*", "list funnels",
  "list guilds:*", "list guilds:all", "list hokm_playing", "list hokm_seen", "list imports",
  "list jobs", "list name:*", "list orders", "list orders:flagged", "list orders:of:*",
  "list plans", "list plans*", "list players:newest", "list push_devices", "list saucer_open",
  "list scores:*", "list staff", "list staff_log", "list staff_log*", "list strike_open",
  "list timers", "tally lost", "tally passed:*", "timer black_friday", "timer blackjack:*",
  "timer close *", "timer discord pass *", "timer discord role *", "timer economy", "timer erase *",
  "timer guild raid *", "timer hokm:*", "timer job *", "timer order *", "timer plan *",
  "timer poke *", "timer push *", "timer recurring_sales", "timer strike:*", "timer sweep *",
]);

/** These end in an id that is the maker's own: of an account, or of an event with a `cooldown`. */
const DERIVED = new Set(["account inventory/*", "cooldown event:*"]);

/** By function, the kind of name that it takes, and as which argument. */
const TAKERS = new Map<string, [kind: string, at: number]>([
  ["ctx.schedule", ["timer", 0]],
  ["ctx.useCooldown", ["cooldown", 0]],
  ["ctx.changeTally", ["tally", 0]],
  ["ctx.balance", ["account", 1]],
]);

/** What an expression can be, following constants and functions that only return a value. */
function patternsOf(checker: ts.TypeChecker, node: ts.Node | undefined): string[] {
  if (!node) return [ANY];
  const of = (part?: ts.Node): string[] => patternsOf(checker, part);
  const join = (heads: string[], tails: string[]): string[] =>
    heads.flatMap((head) => tails.map((tail) => head + tail));

  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isTemplateExpression(node)) {
    const { head, templateSpans } = node;
    return head.text ? [head.text + ANY] : join(of(templateSpans[0]?.expression), [ANY]);
  }
  if (ts.isBinaryExpression(node)) return join(of(node.left), [ANY]);
  if (ts.isConditionalExpression(node)) return [...of(node.whenTrue), ...of(node.whenFalse)];
  if (ts.isCallExpression(node)) return of(node.expression);
  if (ts.isArrowFunction(node)) return of(node.body);
  if (!ts.isIdentifier(node)) return [ANY];

  const symbol = ts.isShorthandPropertyAssignment(node.parent)
    ? checker.getShorthandAssignmentValueSymbol(node.parent)
    : checker.getSymbolAtLocation(node);
  const isImported = symbol && symbol.flags & ts.SymbolFlags.Alias;
  const origin = (isImported ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
  return origin && ts.isVariableDeclaration(origin) ? of(origin.initializer) : [ANY];
}

/** The members of every array inside a node. Of a listing, only the list's name is a string. */
function membersIn(node: ts.Node): ts.Node[] {
  const found: ts.Node[] = ts.isArrayLiteralExpression(node) ? [...node.elements] : [];
  ts.forEachChild(node, (child) => void found.push(...membersIn(child)));
  return found;
}

/** Each name that the code stores something under, such as `timer order *`. */
export function describeStoredNames(program: ts.Program): string[] {
  const checker = program.getTypeChecker();
  const named = (kind: string, node?: ts.Node): string[] =>
    patternsOf(checker, node).flatMap((each) => (each.startsWith(ANY) ? [] : `${kind} ${each}`));

  const calls = findNodes(program, ts.isCallExpression).flatMap((call) => {
    const taken = TAKERS.get(call.expression.getText());
    return taken ? named(taken[0], call.arguments[taken[1]]) : [];
  });
  const members = findNodes(program, ts.isObjectLiteralElementLike).flatMap((member) => {
    const [name, object] = [member.name && lastName(member.name), member.parent];
    if (!ts.isObjectLiteralExpression(object)) return [];
    const has = (other: string): boolean =>
      object.properties.some((each) => each.name && lastName(each.name) === other);
    const value = ts.isPropertyAssignment(member) ? member.initializer : member.name;
    if (name === "listings") return membersIn(member).flatMap((each) => named("list", each));
    if (name === "escrows") return membersIn(member).flatMap((each) => named("account", each));
    if (name === "kind" && has("step")) return named("job", value);
    if ((name === "from" && has("to")) || (name === "to" && has("from"))) return named("account", value);
    return [];
  });
  return [...new Set([...calls, ...members])].sort();
}

export const storedNameBreaks = (names: readonly string[]): string[] =>
  names
    .filter((name) => !RELEASED.has(name) && !DERIVED.has(name) && !/^\w+ (escrow:)?built_in_/.test(name))
    .map((name) => `the ${name} may be a maker's: start its name with built_in_`);
