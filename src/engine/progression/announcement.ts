import type { Text } from "../../common/text.ts";

/** The data of `achievement_unlocked`. Of a great burst, `more` counts those that are left out. */
export interface Announcement {
  unlocks: {
    achievement: string;
    /** Included, since a hidden or manual badge is in no phrasebook. */
    name: Text;
    icon: string;
    rarity: string;
    badge: boolean;
    subject: { kind: string; id: string; name: string };
  }[];
  more: number;
}
