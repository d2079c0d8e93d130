import { useRef, useState } from "react";
import { refreshShown } from "../kit/api/cache.ts";
import type { Announcement } from "../kit/api/notices.ts";
import { serverNow, useRarities, useStrings } from "../kit/index.ts";
import { useCommand, useNotice, useReducedMotion, type Reply } from "../kit/index.ts";
import { useLiveScreens } from "./live.ts";
import { keepNews, recentNews, type News } from "./news.ts";
import { pause } from "./pause.ts";
import { strings } from "./strings.ts";

export type Screen = Reply<"POST /v1/players/{id}/chat">;

export type Entry = { id: number } & (
  | { kind: "typed"; text: string }
  | { kind: "screen"; screen: Screen; frame?: string }
  | ({ kind: "announcement" } & News)
);

export interface Conversation {
  entries: Entry[];
  /** What the player has typed, newest first. */
  history: string[];
  /** How many announcements have come, ever. */
  announcedCount: number;
  /** The entry that holds the latest answer. It is a new object for each answer. */
  answered: { id: number } | undefined;
  busy: boolean;
  /** A reply was lost, and the player is offered to try again. */
  inDoubt: boolean;
  /** What was typed last, while it has had no answer. */
  unanswered: string | undefined;
  /** Whether it was answered. */
  type: (text: string) => Promise<boolean>;
  press: (entry: number, command: string, on: Screen) => Promise<boolean>;
}

const ENTRY_LIMIT = 80;
const HISTORY_LIMIT = 50;
const FRAME_MS = 700;

export function useConversation(): Conversation {
  const t = useStrings(strings);
  const rarityOf = useRarities();
  const chat = useCommand("POST /v1/players/{id}/chat", { hold: true });
  const still = useReducedMotion();
  const [earlier] = useState(() => recentNews(t.locale));
  const news = useRef(earlier);
  const [entries, setEntries] = useState<Entry[]>(() =>
    earlier.map((line, index) => ({ ...line, id: index + 1, kind: "announcement" })),
  );
  const [answered, setAnswered] = useState<{ id: number }>();
  const [history, setHistory] = useState<string[]>([]);
  const [announcedCount, setAnnouncedCount] = useState(0);
  const [playing, setPlaying] = useState(false);
  const lastId = useRef(earlier.length);

  /** Replaces the entry of that id, or else appends. */
  const put = (entry: Entry): void =>
    setEntries((all) =>
      all.some(({ id }) => id === entry.id)
        ? all.map((each) => (each.id === entry.id ? entry : each))
        : [...all, entry].slice(-ENTRY_LIMIT),
    );

  function announce(lines: Announcement[]): void {
    const heard = lines.map((line) => ({ ...line, at: serverNow(), locale: t.locale }));
    for (const line of heard) put({ id: ++lastId.current, kind: "announcement", ...line });
    news.current = [...news.current, ...heard].slice(-ENTRY_LIMIT);
    keepNews(news.current);
    setAnnouncedCount((count) => count + 1);
  }
  useNotice("announced", announce);
  useNotice("achievement_unlocked", ({ unlocks, more }) =>
    announce([
      ...unlocks.map(({ name, icon, rarity, badge, subject }) => ({
        icon,
        color: rarityOf(rarity).color,
        text: t.say(badge ? "badge" : "unlock", { player: subject.name, name: name[t.locale] }),
      })),
      ...(more > 0 ? [{ icon: "trophy", text: t.say("more", { more }) }] : []),
    ]),
  );

  useLiveScreens(
    entries.flatMap((entry) => (entry.kind === "screen" ? entry.screen : [])),
    (command, fresh) =>
      setEntries((all) =>
        all.map((entry) => {
          if (entry.kind !== "screen" || entry.screen.live?.command !== command) return entry;
          return { ...entry, screen: fresh.refusal ? { ...entry.screen, live: undefined } : fresh };
        }),
      ),
  );

  async function show(id: number, screen: Screen): Promise<void> {
    setPlaying(true);
    // A press on a live screen, such as a vote, leaves the reader where they are.
    if (!screen.live || !entries.some((entry) => entry.id === id)) setAnswered({ id });
    for (const frame of still ? [] : screen.frames) {
      put({ id, kind: "screen", screen, frame });
      await pause(FRAME_MS);
    }
    put({ id, kind: "screen", screen });
    setPlaying(false);
    chat.reveal();
    if (!screen.refusal) refreshShown();
  }

  return {
    entries,
    history,
    announcedCount,
    answered,
    busy: chat.pending || playing,
    inDoubt: chat.unanswered !== undefined,
    unanswered: chat.unanswered?.owner ? undefined : chat.unanswered?.text,
    async type(text) {
      const screen = await chat.send({ text });
      if (!screen) return false;
      setHistory((all) => [...new Set([text, ...all])].slice(0, HISTORY_LIMIT));
      put({ id: ++lastId.current, kind: "typed", text });
      await show(++lastId.current, screen);
      return true;
    },
    async press(entry, text, { owner, live, private: alone }) {
      const screen = await chat.send({ text, owner });
      if (!screen) return false;
      // Neither a refusal nor an aside may cost the player the screen that they pressed.
      const aside = live && !alone && live.topic !== screen.live?.topic;
      await show(screen.refusal || aside ? ++lastId.current : entry, screen);
      return true;
    },
  };
}
