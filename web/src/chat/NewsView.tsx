import type { ReactNode } from "react";
import { Medallion, useRarities, useStrings, useTranslator } from "../kit/index.ts";
import type { News } from "./conversation.ts";
import { strings } from "./strings.ts";

export function NewsView({ news }: { news: News }): ReactNode {
  const t = useStrings(strings);
  const rarityOf = useRarities();
  const words = useTranslator();
  if (news.type === "black_friday_start" || news.type === "black_friday_end") {
    const message = news.type === "black_friday_start" ? "sales.started" : "sales.ended";
    return <Line icon="price-tag">{words.say(message)}</Line>;
  }
  if (news.type === "jackpot_won")
    return <Line icon="cut-diamond">{t.say("jackpot", news.data)}</Line>;

  const { unlocks, more } = news.data;
  return (
    <>
      {unlocks.map(({ achievement, name, icon, rarity, badge, subject }) => (
        <Line key={`${subject.id} ${achievement}`} icon={icon} color={rarityOf(rarity).color}>
          {t.say(badge ? "badge" : "unlock", { player: subject.name, name: name[t.locale] })}
        </Line>
      ))}
      {more > 0 && <Line icon="trophy">{t.say("more", { more })}</Line>}
    </>
  );
}

function Line(props: { icon: string; color?: string; children: string }): ReactNode {
  return (
    <p className="chat-news">
      <Medallion icon={props.icon} color={props.color} size={32} />
      {props.children}
    </p>
  );
}
