// Sorts the pages into the entries of the navigation.
import type { Page, PageGroup } from "../kit/features/define.ts";
import type { Label } from "../kit/index.ts";

export type Listed = Pick<Page, "href" | "title" | "group" | "load"> & { icon: string };

/** A group of pages, or a page that stands alone. It leads to the first of its pages. */
export interface Entry {
  title: Label;
  icon: string;
  group?: PageGroup;
  pages: [Listed, ...Listed[]];
}

export const REWARDS = "/rewards";

/** `first` is the page that the group opens on, in a realm that has it. */
const GROUPS: Record<PageGroup, { title: Label; icon: string; first?: string }> = {
  games: { title: { en: "Games", fa: "بازی‌ها" }, icon: "rolling-dices" },
  shop: { title: { en: "Shop", fa: "فروشگاه" }, icon: "shop", first: "/shop" },
  rewards: { title: { en: "Rewards", fa: "پاداش‌ها" }, icon: "present", first: REWARDS },
  community: {
    title: { en: "Community", fa: "اهل تالار" },
    icon: "three-friends",
    first: "/leaderboards",
  },
};

export const entryOf = (page: Listed): Entry => ({ ...page, pages: [page] });

/** A group stands where its earliest page would. A group of one page is shown as that page. */
export function entriesOf(pages: readonly Listed[]): Entry[] {
  return pages.flatMap((page) => {
    const members = pages.filter(({ group }) => group === page.group);
    const group = page.group && GROUPS[page.group];
    if (!group || members.length === 1) return entryOf(page);
    if (page !== members[0]) return [];
    const first = members.find(({ href }) => href === group.first) ?? page;
    const others = members.filter((each) => each !== first);
    return { ...group, group: page.group, pages: [first, ...others] };
  });
}

/** Beside these, a phone's bar holds the chat and "More". */
const BAR_PLACES = 4;
const ALWAYS_ON_BAR: (PageGroup | undefined)[] = ["games", "shop", "rewards"];

/** Home, the games, the shop and the rewards, and in any place that is left, the next entries. */
export function barOf(entries: readonly Entry[]): Entry[] {
  const isWanted = ({ group, pages }: Entry): boolean =>
    pages[0].href === "/" || ALWAYS_ON_BAR.includes(group);
  const chosen = [...entries.filter(isWanted), ...entries.filter((each) => !isWanted(each))];
  return entries.filter((each) => chosen.indexOf(each) < BAR_PLACES);
}
