import type { ReactNode } from "react";
import { Link } from "wouter";
import { useCard, type Card } from "../../../card/index.ts";
import { defineStrings, Icon, Tag, tint, useRealm, useStrings } from "../../../kit/index.ts";
import { adventure } from "../../../../../src/games/adventure/web/home-card.tsx";
import type { Game } from "./game.ts";
import { hokm } from "../../../../../src/games/hokm/web/home-card.tsx";
import { saucer } from "../../../../../src/games/saucer/web/home-card.tsx";
import "./games.css";

const GAMES = [adventure, hokm, saucer];

const strings = defineStrings({
  en: { games: "The games" },
  fa: { games: "بازی‌ها" },
});

function Standing({ game, card, own }: { game: Game; card?: Card; own?: boolean }): ReactNode {
  const t = useStrings(strings);
  const { href, title, icon, color, ladder, figures, Aim, Next } = game;
  const reached = card?.ranks.find(({ id }) => id === ladder);
  const rank = useRealm().ranks[ladder ?? ""]?.find(({ id }) => id === reached?.band);
  const valueOf = (stat: string): number => card?.stats.find(({ id }) => id === stat)?.value ?? 0;
  return (
    <li className="game" style={tint(color)}>
      <header>
        <Icon name={icon} />
        <h2>{own ? <Link href={href}>{t.label(title)}</Link> : t.label(title)}</h2>
        {rank && <Tag color={rank.color}>{rank.name[t.locale]}</Tag>}
      </header>
      <dl>
        {Object.entries(figures).map(([stat, label]) => (
          <div key={stat}>
            <dt>{label[t.locale]}</dt>
            <dd>{card ? t.compact(valueOf(stat)) : "…"}</dd>
          </div>
        ))}
      </dl>
      {own && (
        <>
          <Aim />
          <ul className="steps">
            <Next />
          </ul>
        </>
      )}
    </li>
  );
}

/** Where a player stands in each game and, if they are the reader, what to do next in it. */
export function Games({ playerId, own }: { playerId: string; own?: boolean }): ReactNode {
  const t = useStrings(strings);
  const { features } = useRealm();
  const card = useCard(playerId).data;
  const open = GAMES.filter(({ feature }) => features.includes(feature));
  if (open.length === 0) return null;
  return (
    <ul className="games" aria-label={t.say("games")}>
      {open.map((game) => (
        <Standing key={game.feature} game={game} card={card} own={own} />
      ))}
    </ul>
  );
}
