import type { Announcement } from "../engine/index.ts";
import type { Chat } from "./commands.ts";
import type { Draft } from "./screen.ts";

const LISTED = 15;

/** The realm as a whole, in its own language. `now` may be days after the notice. */
export type Audience = Pick<Chat, "t" | "content" | "now">;

/** How a realm-wide notice becomes a message in an announcement channel. */
export interface Announcer<Data = unknown> {
  /** The type that was given to `ctx.notify`. */
  readonly type: string;
  /** Lets a burst of such notices share one message. Otherwise each comes alone. */
  readonly merges?: boolean;
  /** Nothing is posted for undefined, as for a sale that is over. Anyone may press the buttons. */
  screen(audience: Audience, notices: readonly [Data, ...Data[]]): Draft | undefined;
}

export const announcer = <Data>(declaration: Announcer<Data>): Announcer => declaration;

export const unlockAnnouncer = announcer<Announcement>({
  type: "achievement_unlocked",
  merges: true,
  screen({ t, content }, notices) {
    // A badge is won once in a realm, so it comes first when a burst is cut short.
    const unlocks = notices
      .flatMap((notice) => notice.unlocks)
      .sort((a, b) => Number(b.badge) - Number(a.badge));
    const [first] = unlocks;
    if (!first) return undefined;
    const count = notices.reduce((sum, { more }) => sum + more, unlocks.length);
    const lines = unlocks.slice(0, LISTED).map(({ badge, subject, name }) =>
      t.say(badge ? "chat.announce.badge" : "chat.announce.unlock", {
        player: subject.name,
        name: name[t.locale],
      }),
    );
    const more = count - lines.length;
    return {
      title: t.say("chat.unlocked", { count }),
      text: lines.join("\n"),
      icon: first.icon,
      color: content.rarities.get(first.rarity)?.color,
      footer: more > 0 ? t.say("chat.announce.more", { more }) : undefined,
    };
  },
});
