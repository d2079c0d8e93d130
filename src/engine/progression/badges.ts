import { z } from "zod";
import type { Achievement } from "../content/definitions.ts";
import { defineStored } from "../ledger/storage/documents.ts";
import { LOCALES } from "../../common/text.ts";

export const BADGE_LIST = "badges";
export const MANUAL_BADGE_LIMIT = 500;

const Text = z.record(z.enum(LOCALES), z.string());

/** A badge that staff made up while the realm ran. It has no rule, and lives in its record. */
const ManualBadge = z.object({
  name: Text,
  description: Text.optional(),
  icon: z.string(),
  rarity: z.string(),
  hidden: z.boolean(),
});
export type ManualBadge = z.output<typeof ManualBadge>;

/** One document for each badge, so that only one of two claims can win. */
export const badges = defineStored({
  kind: "badge",
  version: 1,
  schema: z.object({
    owner: z.object({ subject: z.string(), at: z.number() }).optional(),
    manual: ManualBadge.optional(),
  }),
  listings: ({ manual }) => (manual ? [[BADGE_LIST, 0]] : []),
});

export interface Badge {
  achievement: Achievement;
  owner: { subject: string; at: number } | undefined;
}

export const asAchievement = (id: string, manual: ManualBadge): Achievement => ({
  id,
  ...manual,
  category: "general",
  subject: "player",
  badge: true,
  manual: true,
  retired: false,
  reward: {},
  gives: {},
  items: [],
  aliases: [],
});
