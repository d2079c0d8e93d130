// The realm's latest announcements, which this browser keeps across a reload.
import { serverNow } from "../kit/api/clock.ts";
import type { Announcement } from "../kit/api/notices.ts";
import { ofRealm } from "../kit/api/token.ts";
import { createSavedStore } from "../kit/index.ts";

export interface News extends Announcement {
  /** When it was heard, by the server's clock. */
  at: number;
  /** The language of its text. */
  locale: string;
}

const KEPT = { lines: 30, ms: 24 * 3_600_000 };

const saved = createSavedStore(ofRealm("news"));

export function recentNews(locale: string): News[] {
  try {
    const lines = JSON.parse(saved.get() ?? "[]") as News[];
    return lines.filter((line) => line.locale === locale && line.at > serverNow() - KEPT.ms);
  } catch {
    return [];
  }
}

/** Every tab hears the same news, so each writes its whole list, and no line is kept twice. */
export const keepNews = (lines: readonly News[]): void =>
  saved.set(JSON.stringify(lines.slice(-KEPT.lines)));
