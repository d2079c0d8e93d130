import { useState, type ReactNode } from "react";
import { Bundle, Button, Icon, Medallion, Reveal, Tag, tint, useCommand } from "guildhall/web";
import { useStrings, useTranslator } from "guildhall/web";
import { INBOX, type Message } from "./reads.ts";
import { strings } from "./strings.ts";

const LOOKS = {
  staff: { icon: "wax-seal", color: "#f2b846" },
  game: { icon: "scroll-unfurled", color: "#7db8ff" },
};

export function Letter({ message, isNew }: { message: Message; isNew: boolean }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const claim = useCommand("POST /v1/players/{id}/inbox/{message}/claims", { stale: [INBOX] });
  const [revealed, setRevealed] = useState<Record<string, number>>();
  const { id, from, text, gives, gained, gone, sentAt, until } = message;
  const hasGift = Object.keys(gives).length > 0;
  const isWaiting = hasGift && !gained;
  const { icon, color } = LOOKS[from];

  async function collect(): Promise<void> {
    const reply = await claim.send({ message: id });
    if (reply) setRevealed(reply.result.gained);
  }

  return (
    <li className="inbox-letter" data-waiting={isWaiting} style={tint(color)}>
      <header>
        <Medallion icon={isWaiting ? "present" : icon} color={color} size={48} />
        <div>
          <h2>{words.say(`inbox.from_${from}`)}</h2>
          <time dateTime={sentAt}>{t.dateTime(sentAt)}</time>
        </div>
        {isNew && <Tag color="#ff8088">{t.say("new")}</Tag>}
      </header>
      <p dir={from === "staff" ? "auto" : undefined}>{text}</p>
      {gone.length > 0 && <small>{words.say("inbox.gone", { parts: t.list(gone) })}</small>}
      {hasGift && (
        <footer>
          <div>
            <Bundle of={gained ?? gives} />
            {isWaiting && until && <small>{t.say("until", { date: t.dateTime(until) })}</small>}
          </div>
          {isWaiting ? (
            <Button variant="primary" pending={claim.pending} onClick={collect}>
              {t.say("claim")}
            </Button>
          ) : (
            <strong>
              <Icon name="check-mark" /> {words.say("inbox.claimed")}
            </strong>
          )}
        </footer>
      )}
      {revealed && <Reveal gained={revealed} onClose={() => setRevealed(undefined)} />}
    </li>
  );
}
