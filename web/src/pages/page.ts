import { createContext, lazy, type ComponentType } from "react";
import type { Text } from "../kit/index.ts";

interface PageSource {
  /** A wouter pattern. The navigation links to what stands before its first parameter. */
  path: string;
  title: Text;
  /** Without one, the page is not in the navigation. */
  icon?: string;
  /** The page exists only in a realm that has this feature. */
  feature?: string;
  /** Only staff see it in the navigation. */
  staff?: boolean;
  /** It is shown without signing in. */
  public?: boolean;
  /** It is shown with no server too. Its file is named `Offline.tsx`, which has it kept in advance. */
  offline?: boolean;
  load: () => Promise<{ default: ComponentType }>;
}

export interface Page extends PageSource {
  href: string;
  Component: ComponentType;
}

/** The pages of this realm, for a page that leads to others. */
export const OtherPages = createContext<Page[]>([]);

export const definePages = (sources: PageSource[]): Page[] =>
  sources.map((source) => ({
    ...source,
    href: source.path.replace(/\/[:*].*/, ""),
    Component: lazy(source.load),
  }));
