import { useEffect, useState, type ReactNode } from "react";
import { api, Empty, Loaded, PageHeader, refresh, ShowMore, useContributions } from "guildhall/web";
import { Part, usePaged, useStrings, useTranslator } from "guildhall/web";
import { inboxPanels } from "./api.ts";
import { Letter } from "./Letter.tsx";
import { INBOX, type Message } from "./reads.ts";
import { strings } from "./strings.ts";
import "./inbox.css";

/** Marks what is shown as read. Returns the ids of all that was unread during this visit. */
function useReading(messages: Message[] = []): string[] {
  const [fresh, setFresh] = useState<string[]>([]);
  const unread = messages.filter((each) => each.unread).map(({ id }) => id);
  if (unread.some((id) => !fresh.includes(id))) setFresh([...new Set([...fresh, ...unread])]);
  const [message] = unread;
  useEffect(() => {
    if (message === undefined) return;
    // After a failure the mark stays, until the next visit.
    api.call("PUT /v1/players/{id}/inbox/{message}/read", { message }).then(
      () => refresh(INBOX),
      () => undefined,
    );
  }, [message]);
  return fresh;
}

export default function InboxPage(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const inbox = usePaged(INBOX, { limit: 25 });
  const fresh = useReading(inbox.data);
  const panels = useContributions(inboxPanels);
  return (
    <>
      <PageHeader icon="envelope" title={words.say("feature.inbox")} subtitle={t.say("subtitle")} />
      <Loaded of={inbox}>
        {(messages) =>
          messages.length === 0 ? (
            <Empty icon="mailbox" title={words.say("inbox.empty")} />
          ) : (
            <ol className="inbox-letters">
              {messages.map((message) => (
                <Letter key={message.id} message={message} isNew={fresh.includes(message.id)} />
              ))}
            </ol>
          )
        }
      </Loaded>
      <ShowMore list={inbox} />
      {panels.map(({ Panel }, index) => (
        <Part key={index} of={Panel} />
      ))}
    </>
  );
}
