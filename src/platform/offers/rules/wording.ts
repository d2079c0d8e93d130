// An offer's terms in words, for chat and for the page.
import type { Params, Translator } from "guildhall/sdk";
import type { RequirementView } from "../terms/requirements.ts";
import type { OfferView } from "../views.ts";

/** The id stands under the name of its kind, so that a message puts it in words. */
export const paramsOf = ({ kind, id, name, goal, progress }: RequirementView): Params => ({
  kind,
  [kind]: name ?? id,
  ...(kind === "age" && { wait: goal }),
  goal,
  progress,
});

export const sayRequirement = (t: Translator, requirement: RequirementView): string =>
  t.say("offers.requirement", paramsOf(requirement));

/** Without the reader's own progress, for a screen that everyone shares. */
export const sayCondition = (t: Translator, requirement: RequirementView): string =>
  t.say("offers.condition", paramsOf(requirement));

/** What an offer gives besides its bundle. Empty if nothing. */
export function sayPerk(t: Translator, { role, prize }: Pick<OfferView, "role" | "prize">): string {
  if (!role) return prize ? t.say("offers.prize") : "";
  const name = t.isolate(role.name);
  return role.seconds
    ? t.say("offers.timed_role", { name, wait: role.seconds })
    : t.say("offers.role", { name });
}

/** Undefined for one that looks like what it gives. */
export const iconOf = ({
  icon,
  role,
  prize,
}: {
  icon?: string;
  role?: object | null;
  prize?: boolean;
}): string | undefined => icon ?? (role ? "ribbon-medal" : prize ? "present" : undefined);

/** A prize that cost nothing is not refunded, but called off. */
const outcomeOf = (status: string, paid: object): string =>
  status === "refunded" && Object.keys(paid).length === 0 ? "withdrawn" : status;

export const sayPrizeStatus = (
  t: Translator,
  { status, paid }: { status: string; paid: object },
): string => t.say("prizes.status", { status: outcomeOf(status, paid) });

export const sayLimits = (t: Translator, { limit, stock }: OfferView): string[] => [
  ...(limit
    ? [
        t.say(limit.count === 1 ? "offers.once" : "offers.limit", {
          left: limit.left,
          count: limit.count,
          per: limit.per ?? "ever",
        }),
      ]
    : []),
  ...(stock ? [t.say("offers.stock", { left: stock })] : []),
];

/** The key of what a player is told of their prize. */
export const settledMessage = (outcome: string, back: object): string =>
  `prizes.${outcomeOf(outcome, back)}`;
