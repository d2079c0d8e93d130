import { useEffect, useRef, type ReactNode } from "react";
import type { Announcement } from "../../../src/engine/index.ts";
import { Button, Empty, Medallion, useFeature, useRarities, useStrings } from "../kit/index.ts";
import { useTranslator } from "../kit/index.ts";
import { Composer } from "./Composer.tsx";
import type { Conversation } from "./conversation.ts";
import { ScreenView } from "./ScreenView.tsx";
import { strings } from "./strings.ts";
import "./transcript.css";

/** Within this many pixels of the end, the reader is taken to be following along. */
const NEAR_END = 60;

export default function Transcript({ conversation }: { conversation: Conversation }): ReactNode {
  const t = useStrings(strings);
  const { entries, busy, press, type } = conversation;
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const starters = [".help", useFeature("adventure") ? ".hunt" : ".balance", ".profile"];

  // Images and edits change its height long after an entry is added.
  useEffect(() => {
    const box = log.current as HTMLDivElement;
    const observer = new ResizeObserver(() => {
      if (following.current) box.scrollTop = box.scrollHeight;
    });
    observer.observe(box.firstElementChild as Element);
    observer.observe(box);
    return () => observer.disconnect();
  }, []);

  // News does not interrupt someone who is reading back, but an answer to them does.
  const lastAnswer = entries.findLast(({ kind }) => kind === "screen")?.id;
  useEffect(() => {
    following.current = true;
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lastAnswer]);

  return (
    <>
      <div
        ref={log}
        className="chat-log"
        role="log"
        aria-label={t.say("messages")}
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END;
        }}
      >
        <div>
          {lastAnswer === undefined && (
            <Empty icon="scroll-unfurled" title={t.say("empty")}>
              <p>{t.say("emptyText")}</p>
              <div className="row" dir="ltr">
                {starters.map((text) => (
                  <Button key={text} size="small" onClick={() => type(text)}>
                    {text}
                  </Button>
                ))}
              </div>
            </Empty>
          )}
          {entries.map((entry) => {
            if (entry.kind === "news") return <News key={entry.id} news={entry.news} />;
            if (entry.kind === "typed") {
              return (
                <p key={entry.id} className="chat-typed">
                  <bdi>{entry.text}</bdi>
                </p>
              );
            }
            const { id, screen, frame } = entry;
            const onPress = (command: string): unknown => busy || press(id, command, screen.owner);
            return <ScreenView key={id} screen={screen} frame={frame} onPress={onPress} />;
          })}
        </div>
      </div>
      <Composer conversation={conversation} />
    </>
  );
}

function News({ news: { unlocks, more } }: { news: Announcement }): ReactNode {
  const t = useTranslator();
  const rarityOf = useRarities();
  return (
    <>
      {unlocks.map(({ achievement, name, icon, rarity, badge, subject }) => (
        <p key={`${subject.id} ${achievement}`} className="chat-news">
          <Medallion icon={icon} color={rarityOf(rarity).color} size={32} />
          {t
            .say(badge ? "chat.announce.badge" : "chat.announce.unlock", {
              player: subject.name,
              name: name[t.locale],
            })
            // The medallion stands in for the message's leading emoji.
            .replace(/^\S+ /, "")}
        </p>
      ))}
      {more > 0 && <p className="chat-news">{t.say("chat.announce.more", { more })}</p>}
    </>
  );
}
