// What members and staff both see of the lottery.
import type { ReactNode } from "react";
import { Icon, Money, Panel, useStrings, useTranslator, type Reply } from "guildhall/web";
import { TimeLeft } from "../../../platform/offers/web/api.ts";
import { strings } from "./strings.ts";
import "./lottery.css";

type Lottery = Reply<"GET /v1/staff/lottery">;
export type Round = NonNullable<Lottery["round"]>;

export function Pot({ round, children }: { round: Round; children?: ReactNode }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { currency, prize, ticketPrice, maxTickets, feePercent, tickets, players } = round;
  return (
    <section className="lottery-pot">
      <h2>{t.say("pot")}</h2>
      <strong key={prize} className="lottery-prize">
        <Money amount={prize} currency={currency} />
      </strong>
      <TimeLeft say="ends" until={round.drawAt} />
      <span className="dim">{words.say("lottery.sold", { tickets, players })}</span>
      {children}
      <small className="dim">
        {words.say("lottery.terms", { amount: ticketPrice, currency, maxTickets, feePercent })}
      </small>
    </section>
  );
}

export function Wins({ wins }: Pick<Lottery, "wins">): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  if (wins.length === 0) return null;
  return (
    <Panel title={words.say("lottery.wins")} icon="trophy">
      <ul className="lottery-wins">
        {wins.map(({ round, at, player, amount, currency, held, tickets }) => (
          <li key={round}>
            <Icon name="laurels-trophy" color="var(--gold-light)" size={28} />
            <div>
              <strong>
                <bdi>{player.name}</bdi>
              </strong>
              <small className="dim">{t.say("odds", { held, tickets, date: t.date(at) })}</small>
            </div>
            <Money amount={amount} currency={currency} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
