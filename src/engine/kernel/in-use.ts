// What players are shown of the content, once staff have switched some features off.
import { declarerOf, isOrNeeds } from "./declarers.ts";
import type { Board, Currency } from "../content/definitions.ts";
import type { Content } from "./content.ts";

/**
 * Whether a definition, such as `items.picture7`, belongs to a feature that is off or needs one
 * that is. What players hold of it stays theirs.
 */
export function isSwitchedOff({ features, closed }: Content, path: string): boolean {
  const feature = closed.size > 0 && declarerOf(features, path);
  return feature ? isOrNeeds(features, feature, ({ id }) => closed.has(id)) : false;
}

export const currenciesInUse = ({ currencies, features, closed }: Content): Currency[] =>
  [...currencies.values()].filter(
    ({ usedBy }) => !usedBy || features.some(({ id }) => usedBy.includes(id) && !closed.has(id)),
  );

/** The realm has given a feature's currency another emoji, so the feature's icon no longer fits. */
export function hasOwnEmoji(
  { features }: Content,
  { id, icon, emoji }: Omit<Currency, "name">,
): boolean {
  const declared = features.map(({ content }) => content?.currencies?.[id]).find(Boolean);
  if (!declared) return false;
  return emoji !== (declared.emoji ?? "🪙") && icon === (declared.icon ?? "two-coins");
}

/** A currency's board looks like the currency. */
function withLook(content: Content, board: Board): Board {
  const currency = board.stat === undefined && content.currencies.get(board.id);
  return currency && hasOwnEmoji(content, currency) ? { ...board, icon: "two-coins" } : board;
}

export function boardsInUse(content: Content): Board[] {
  const currencies = currenciesInUse(content).map(({ id }) => id);
  const unused = content.features.flatMap((feature) => feature.unusedBoards?.(content) ?? []);
  const boards = [...content.boards.values()].filter(({ id }) => !unused.includes(id));
  return boards
    .filter(({ id, stat }) =>
      stat === undefined ? currencies.includes(id) : !isSwitchedOff(content, `leaderboards.${id}`),
    )
    .map((board) => withLook(content, board));
}
