// A program that was written for the first release may use a name that Guildhall has taken since.
// The program keeps its name, and the built-in part gives way.
import type { ChatFeature } from "./chat/index.ts";
import { claimsOf, type Operation } from "./engine/index.ts";

const LATER_FEATURES = new Set([
  "identities",
  ...["owners_shop", "giveaways", "giveaway_tools", "lottery", "lottery_tools"],
  ...["loot", "offers", "daily_shelf", "calendars", "passes", "season_pass"],
  ...["inbox", "codes", "market", "cloud_saves", "player_reports", "friends"],
  ...["one_currency", "pay", "setup", "activity"],
]);

/** Those that were added to a feature of the first release. */
const LATER_OPERATIONS = new Set([
  ...["list_hokm_matches", "read_hokm_match", "share_hokm_match", "read_shared_hokm_match"],
  ...["request_hokm_review", "read_hokm_review", "work_on_hokm_review"],
  ...["read_hokm_daily", "start_hokm_daily", "say_hokm_phrase"],
  ...["read_member_avatar", "read_emblem", "read_showcase", "read_blackjack_table"],
  ...["spin_roulette", "read_roulette_numbers"],
  ...["set_level_role_mode", "end_role", "offer_priced_roles"],
  ...["rematch_strike_encounter", "list_plan_news", "acknowledge_plan_news", "list_scores"],
  ...["remove_score", "clear_idle_guest", "preview_reversal", "sign_out", "read_import_rewards"],
  ...["scout_opponent", "count_import_xp_ahead", "read_activity_settings"],
  ...["set_activity_multiplier", "set_salary", "set_level_up", "list_entry_reasons"],
]);

/** Two routes that differ only in the names of their parameters are one. */
const patternOf = ({ route }: Operation): string[] =>
  route ? [route.replace(/\{\w+\}/g, "{}")] : [];

const wordsOf = ({ chat = [] }: ChatFeature): string[] =>
  chat.flatMap(({ name, aliases = [] }) => [name, ...aliases]);

/**
 * A built-in feature whose id is taken becomes `built_in_<id>`. An operation, a chat command or a
 * message that is taken is left out, and so is an optional feature whose settings' id is taken.
 */
export function giveWay(
  builtIn: readonly ChatFeature[],
  own: readonly ChatFeature[],
): ChatFeature[] {
  const claims = new Set(own.flatMap(claimsOf));
  const words = new Set(own.flatMap(wordsOf));
  const rename = (id: string): string =>
    LATER_FEATURES.has(id) && claims.has(`feature ${id}`) ? `built_in_${id}` : id;
  const routes = new Set(own.flatMap(({ operations = [] }) => operations.flatMap(patternOf)));
  const isTaken = (operation: Operation): boolean =>
    claims.has(`operation ${operation.name}`) || patternOf(operation).some((it) => routes.has(it));
  const untaken = (messages: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(messages).filter(([key]) => !claims.has(`message ${key}`)));

  const hasRoom = ({ id, optional, settings }: ChatFeature): boolean =>
    !(LATER_FEATURES.has(id) && optional && settings) ||
    own.every((feature) => feature.settings?.id !== settings.id);

  return builtIn.filter(hasRoom).map((feature) => {
    const { id, needs, operations, strings, chat } = feature;
    const isLater = LATER_FEATURES.has(id);
    const common = {
      ...feature,
      needs: needs?.map(rename),
      operations: operations?.filter(
        (op) => !((isLater || LATER_OPERATIONS.has(op.name)) && isTaken(op)),
      ),
    };
    if (!isLater) return common;
    return {
      ...common,
      id: rename(id),
      strings: strings && { en: untaken(strings.en), fa: untaken(strings.fa) },
      chat: chat
        ?.filter(({ name }) => !words.has(name))
        .map((each) => ({ ...each, aliases: each.aliases?.filter((word) => !words.has(word)) })),
    };
  });
}
