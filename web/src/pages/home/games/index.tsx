import type { ReactNode } from "react";
import { Link } from "wouter";
import { useCard, type Card } from "../../../card/index.ts";
import { useWebs } from "../../../kit/features/registry.ts";
import { Boundary, defineStrings, Icon, Part, Tag, tint, useRealm } from "../../../kit/index.ts";
import { useStrings, type GameCard } from "../../../kit/index.ts";
import "./games.css";

const strings = defineStrings({
  en: { games: "The games" },
  fa: { games: "بازی‌ها" },
});

type Game = GameCard & { href?: string };

function Standing({ game, card, own }: { game: Game; card?: Card; own?: boolean }): ReactNode {
  const t = useStrings(strings);
  const { href, title, icon, color, ladder, stats, Aim, Next } = game;
  const reached = card?.ranks.find(({ id }) => id === ladder);
  const rank = useRealm().ranks[ladder ?? ""]?.find(({ id }) => id === reached?.band);
  const valueOf = (stat: string): number => card?.stats.find(({ id }) => id === stat)?.value ?? 0;
  return (
    <li className="game" style={tint(color)}>
      <header>
        <Icon name={icon} />
        <h2>{own && href ? <Link href={href}>{t.label(title)}</Link> : t.label(title)}</h2>
        {rank && <Tag color={rank.color}>{rank.name[t.locale]}</Tag>}
      </header>
      <dl>
        {Object.entries(stats).map(([stat, label]) => (
          <div key={stat}>
            <dt>{t.label(label)}</dt>
            <dd>{card ? t.compact(valueOf(stat)) : "…"}</dd>
          </div>
        ))}
      </dl>
      {own && (
        <>
          <Part of={Aim} />
          <ul className="steps">
            <Part of={Next} />
          </ul>
        </>
      )}
    </li>
  );
}

/** Where a player stands in each game and, if they are the reader, what to do next in it. */
export function GameCards({ playerId, own }: { playerId: string; own?: boolean }): ReactNode {
  const t = useStrings(strings);
  const card = useCard(playerId).data;
  const open = useWebs().flatMap(({ feature, home }) =>
    home?.card ? { feature, href: home.href, ...home.card } : [],
  );
  if (open.length === 0) return null;
  return (
    <ul className="games" aria-label={t.say("games")}>
      {open.map((game) => (
        <Boundary key={game.feature} quiet>
          <Standing game={game} card={card} own={own} />
        </Boundary>
      ))}
    </ul>
  );
}
