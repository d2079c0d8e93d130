import type { ReactNode } from "react";
import { Button, Empty, Icon, Loaded, Money, PageHeader, toast } from "guildhall/web";
import {
  useCommand,
  useRead,
  useStrings,
  useTopic,
  useTranslator,
  type Reply,
} from "guildhall/web";
import { Requirements } from "../../../platform/offers/web/api.ts";
import { TOPIC } from "../rules/pot.ts";
import { Pot, Wins, type Round } from "./parts.tsx";
import { strings } from "./strings.ts";

const LOTTERY = "GET /v1/players/{id}/lottery";
const COUNTS = [1, 5, 10];

type Own = Pick<Reply<typeof LOTTERY>, "held" | "requires">;

function Booth({ round, held, requires }: Own & { round: Round }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const buy = useCommand("POST /v1/players/{id}/lottery/tickets", { stale: [LOTTERY] });
  const { currency, ticketPrice, maxTickets, tickets } = round;

  async function send(count: number): Promise<void> {
    if (await buy.send({ count, maxPrice: ticketPrice })) {
      toast({ tone: "good", icon: "ticket", title: t.say("bought", { count }) });
    }
  }

  return (
    <>
      <p className="lottery-ticket" data-held={held > 0}>
        <Icon name="ticket" size={36} />
        <span>
          <small>{words.say("lottery.yours")}</small>
          <strong>
            {words.say("lottery.held", { held, chance: held / Math.max(1, tickets) })}
          </strong>
        </span>
      </p>
      <Requirements of={requires} />
      <div className="lottery-buttons">
        {COUNTS.filter((count) => count <= maxTickets).map((count) => (
          <Button
            key={count}
            variant={count === 1 ? "primary" : "secondary"}
            disabled={held + count > maxTickets || requires.some(({ met }) => !met)}
            pending={buy.pending}
            onClick={() => send(count)}
          >
            {words.say("lottery.buy", { count })}{" "}
            <Money amount={count * ticketPrice} currency={currency} />
          </Button>
        ))}
      </div>
    </>
  );
}

export default function Lottery(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  useTopic(TOPIC, LOTTERY);
  return (
    <>
      <PageHeader icon="ticket" title={words.say("feature.lottery")} subtitle={t.say("subtitle")} />
      <Loaded of={useRead(LOTTERY, {})}>
        {({ round, wins, ...own }) => (
          <>
            {round ? (
              <Pot round={round}>
                <Booth round={round} {...own} />
              </Pot>
            ) : (
              <Empty icon="ticket" title={words.say("refusal.no_lottery")} />
            )}
            <Wins wins={wins} />
          </>
        )}
      </Loaded>
    </>
  );
}
