import { lazy, type ComponentType } from "react";
import type { StaffRole } from "../../../../src/engine/index.ts";
import type { Label } from "../i18n/words.ts";

/** A component, or the way to fetch it when it is first shown. */
type Source<Props> =
  | { Component: ComponentType<Props>; load?: undefined }
  | { load: () => Promise<{ default: ComponentType<Props> }>; Component?: undefined };

export type PageGroup = "games" | "shop" | "rewards" | "community";
export type SectionGroup = "people" | "money" | "events" | "realm" | "access";

interface PageFields {
  /** A wouter pattern. The navigation links to what stands before its first parameter. */
  path: string;
  title: Label;
  /** Without one, the page is not in the navigation. */
  icon?: string;
  /** Without one it has a link of its own, unless its feature has a game's `order` or `card`. */
  group?: PageGroup;
  /** Only staff see it in the navigation. */
  staff?: boolean;
  /** It is shown without signing in. */
  public?: boolean;
  /** It is shown with no server too. Only a built-in page in a file named `Offline.tsx` can be. */
  offline?: boolean;
}

export interface Page extends PageFields {
  href: string;
  Component: ComponentType;
  load?: () => Promise<unknown>;
}

export interface SectionProps {
  /** What follows the section's id in the address, such as a player's id. */
  detail: string | undefined;
}

/** A tab of the staff console, at `/staff/<id>/:detail?`. */
interface SectionFields {
  id: string;
  title: Label;
  icon: string;
  /** The least role that sees it. */
  role: StaffRole;
  /** Without one, it stands under "Other". */
  group?: SectionGroup;
  /** Its place among the tabs. The built-in ones have 10 to 130, and the default is 85. */
  order?: number;
}

/** How a game shows on Home and on a profile. */
export interface GameCard {
  title: Label;
  icon: string;
  color: string;
  /** The ladder whose band is its rank. */
  ladder?: string;
  /** Stats of the public profile, each under a short label. */
  stats: Record<string, Label>;
  /** Draws a `Goal`: what the signed-in player is working towards. */
  Aim?: ComponentType;
  /** Draws the one `Step` that their state most calls for. */
  Next?: ComponentType;
}

export interface Home {
  /** Where the card, the tile and the tour lead. The last two take that page's title and icon. */
  href?: string;
  card?: GameCard;
  /** Draws a `Step` at the top of Home, for what a player should do before anything else. */
  FirstSteps?: ComponentType;
  /** Draws a `Step` for each thing that the player's state calls for. */
  Steps?: ComponentType;
  /** Counts what the player can claim now. Rewards then shows the steps, or else the card's `Next`. */
  useClaimCount?: () => number;
  tile?: { color: string; text: Label };
  /** What to try, in a demo realm. */
  tour?: Label;
  /** Stands at the end of Home. */
  Panel?: ComponentType;
}

export interface Contribution {
  point: object;
  value: unknown;
}

/** A list that one feature shows, and that others add to. */
export interface ExtensionPoint<Value> {
  /** Makes an entry for `contributions`. */
  add: (value: Value) => Contribution;
}

export function defineExtensionPoint<Value>(): ExtensionPoint<Value> {
  const point: ExtensionPoint<Value> = { add: (value) => ({ point, value }) };
  return point;
}

export interface WebDefinition {
  /** All of it exists only in a realm that runs this feature. A plugin's is filled in. */
  feature?: string;
  /** Its place in the navigation and on Home. Games have 10 to 50, and the default is 60. */
  order?: number;
  pages?: (PageFields & Source<object>)[];
  sections?: (SectionFields & Source<SectionProps>)[];
  home?: Home;
  /** Stands over every page of a signed-in player. */
  Banner?: ComponentType;
  /** A hook that runs on every page of a signed-in player, for calls of `useNotice`. */
  useNotices?: () => void;
  /** Types of notice that come too often to fetch the whole screen again for each. */
  frequentNotices?: string[];
  contributions?: Contribution[];
  /** A plugin's style sheets, which are loaded before any of it is shown. */
  styles?: URL[];
}

export interface Web extends Omit<WebDefinition, "pages" | "sections"> {
  order: number;
  pages: Page[];
  sections: (SectionFields & { order: number; Component: ComponentType<SectionProps> })[];
}

function componentOf<Props extends object>(
  { title, load, Component }: Source<Props> & { title: Label },
  name: string,
): ComponentType<Props> {
  if (!title) throw new Error(`The ${name} has no title`);
  if (!load && !Component) throw new Error(`The ${name} has neither Component nor load`);
  return load ? lazy(load) : Component;
}

const isGame = (order: number, home?: Home): boolean =>
  home?.card !== undefined || (order >= 10 && order <= 50);

/** Declares all that a feature adds to the web app. */
export const defineWeb = ({
  order = 60,
  pages = [],
  sections = [],
  ...rest
}: WebDefinition): Web => ({
  ...rest,
  order,
  pages: pages.map((page) => {
    if (!/^\//.test(page.path)) throw new Error(`The path ${page.path} must begin with a slash`);
    const href = page.path.replace(/\/[:*].*/, "");
    const group = page.group ?? (isGame(order, rest.home) ? "games" : undefined);
    return { ...page, href, group, Component: componentOf(page, `page ${page.path}`) };
  }),
  sections: sections.map((section) => ({
    order: 85,
    ...section,
    Component: componentOf(section, `section ${section.id}`),
  })),
});

/** A component that a module exports, fetched when it is first shown. */
export const lazyExport = <Name extends string, Props = object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<NoInfer<Props>>>>,
  name: Name,
): ComponentType<Props> =>
  lazy<ComponentType<Props>>(async () => ({ default: (await load())[name] }));
