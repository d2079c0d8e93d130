import { useEffect, useRef, type ReactNode } from "react";
import { Button, chatStarters, Empty, Medallion, useContributions } from "../kit/index.ts";
import { useStrings } from "../kit/index.ts";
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
  const [game] = useContributions(chatStarters);
  const starters = [".help", game?.command ?? ".balance", ".profile"];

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

  // An announcement does not interrupt someone who is reading back, but an answer to them does.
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
            if (entry.kind === "announcement") {
              return (
                <p key={entry.id} className="chat-announcement">
                  <Medallion icon={entry.icon} color={entry.color} size={32} />
                  {entry.text}
                </p>
              );
            }
            if (entry.kind === "typed") {
              return (
                <p key={entry.id} className="chat-typed">
                  <bdi>{entry.text}</bdi>
                </p>
              );
            }
            const { id, screen, frame } = entry;
            const onPress = (command: string): unknown => busy || press(id, command, screen);
            return <ScreenView key={id} screen={screen} frame={frame} onPress={onPress} />;
          })}
        </div>
      </div>
      <Composer conversation={conversation} />
    </>
  );
}
