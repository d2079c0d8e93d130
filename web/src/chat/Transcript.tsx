import type { ReactNode } from "react";
import { Button, chatStarters, Empty, Medallion, useContributions } from "../kit/index.ts";
import { useStrings } from "../kit/index.ts";
import { Composer } from "./Composer.tsx";
import type { Conversation } from "./conversation.ts";
import { useReactions } from "./reactions.ts";
import { ScreenView } from "./ScreenView.tsx";
import { useLogScrolling } from "./scrolling.ts";
import { strings } from "./strings.ts";
import "./transcript.css";

export default function Transcript({ conversation }: { conversation: Conversation }): ReactNode {
  const t = useStrings(strings);
  const { entries, busy, press, type } = conversation;
  const { log, onScroll } = useLogScrolling(conversation);
  const react = useReactions(conversation);
  const [game] = useContributions(chatStarters);
  const starters = [".help", game?.command ?? ".balance", ".profile"];

  return (
    <>
      <div
        ref={log}
        className="chat-log"
        role="log"
        aria-label={t.say("messages")}
        tabIndex={0}
        onScroll={onScroll}
      >
        <div>
          {!entries.some(({ kind }) => kind === "screen") && (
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
                  <time dateTime={new Date(entry.at).toISOString()}>
                    {new Date(entry.at).toLocaleTimeString(t.locale, { timeStyle: "short" })}
                  </time>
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
            return (
              <div key={id} data-entry={id}>
                <ScreenView
                  screen={screen}
                  frame={frame}
                  onPress={onPress}
                  onReact={(command) => react(id, command, screen)}
                />
              </div>
            );
          })}
        </div>
      </div>
      <Composer conversation={conversation} />
    </>
  );
}
