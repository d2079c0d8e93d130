import { use } from "react";
import { LADDER, RANKS, type Rank } from "../../../../src/features/hokm/rules/ranks.ts";
import { RealmContext } from "../../kit/api/world.ts";

/** The realm's ranks. Offline there is no realm, and the built-in ones stand in. */
export const useRanks = (): readonly Rank[] => use(RealmContext)?.ranks[LADDER] ?? RANKS;
