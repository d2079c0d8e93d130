import type { Label, SectionGroup } from "guildhall/web";

export interface Group {
  /** Undefined for the sections that declare none. */
  id: SectionGroup | undefined;
  title: Label;
  icon: string;
}

export const GROUPS: readonly Group[] = [
  { id: "people", icon: "three-friends", title: { en: "People", fa: "افراد" } },
  { id: "money", icon: "two-coins", title: { en: "Money", fa: "پول" } },
  { id: "events", icon: "present", title: { en: "Events", fa: "رویدادها" } },
  { id: "realm", icon: "castle", title: { en: "Realm", fa: "قلمرو" } },
  { id: "access", icon: "key", title: { en: "Access", fa: "دسترسی" } },
  { id: undefined, icon: "puzzle", title: { en: "Other", fa: "دیگر" } },
];
