// An offer's terms in words, for chat and for the page.
import type { Translator } from "guildhall/sdk";
import type { OfferView } from "../views.ts";

export const sayRequirement = (
  t: Translator,
  { kind, id, goal, progress }: OfferView["requires"][number],
): string => t.say(`offers.requires_${kind}`, { [kind]: id, goal, progress });

export const sayLimits = (t: Translator, { limit, stock }: OfferView): string[] => [
  ...(limit
    ? [t.say("offers.limit", { left: limit.left, count: limit.count, per: limit.per ?? "ever" })]
    : []),
  ...(stock ? [t.say("offers.stock", { left: stock })] : []),
];
