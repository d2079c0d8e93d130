// An offer's terms in words, for chat and for the page.
import type { Params, Translator } from "guildhall/sdk";
import type { RequirementView } from "../terms/requirements.ts";
import type { OfferView } from "../views.ts";

/** The id stands under the name of its kind, so that a message puts it in words. */
export const paramsOf = ({ kind, id, goal, progress }: RequirementView): Params => ({
  kind,
  [kind]: id,
  goal,
  progress,
});

export const sayRequirement = (t: Translator, requirement: RequirementView): string =>
  t.say("offers.requirement", paramsOf(requirement));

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
