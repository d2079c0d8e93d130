import { useEffect, type ReactNode } from "react";
import { Link, Redirect, useParams } from "wouter";
import { Icon, Medallion, Money, tint, useRead, useRealm } from "../../../../web/src/kit/index.ts";
import { useStrings, useTranslator, Warning } from "../../../../web/src/kit/index.ts";
import { Jackpot } from "./Jackpot.tsx";
import { rooms, type Room } from "./rooms.ts";
import { strings } from "./strings.ts";
import "./saucer.css";

function Marquee(): ReactNode {
  const t = useStrings(strings);
  const vault = useRead("GET /v1/vault", {}).data;
  return (
    <header className="saucer-marquee saucer-bulbs">
      <Icon name="ufo" className="saucer-ship" />
      <h1 className="gilded">{useTranslator().say("feature.saucer")}</h1>
      <dl>
        <div>
          <dt>{t.say("jackpot")}</dt>
          <dd>{vault ? <Jackpot amount={vault.jackpot} /> : "…"}</dd>
        </div>
        <div>
          <dt>{t.say("free")}</dt>
          <dd>{vault ? <Money amount={vault.free} currency="cookies" /> : "…"}</dd>
        </div>
      </dl>
    </header>
  );
}

function Door({ room }: { room: Room }): ReactNode {
  const { id, title, icon, color, Art, Pitch } = room;
  const t = useTranslator();
  return (
    <Link href={`/saucer/${id}`} className="saucer-door" style={tint(color)}>
      <div className="saucer-door-art" aria-hidden>
        {Art ? <Art /> : <Medallion icon={icon} size={84} />}
      </div>
      <h2>{t.label(title)}</h2>
      <p>
        <Pitch />
      </p>
    </Link>
  );
}

function Corridor({ open, room }: { open: Room[]; room: Room }): ReactNode {
  const t = useStrings(strings);
  return (
    <header className="saucer-corridor">
      <h1 className="gilded">{t.label(room.title)}</h1>
      <nav aria-label={t.say("rooms")}>
        <Link href="/saucer" aria-label={t.say("lobby")} title={t.say("lobby")}>
          <Icon name="ufo" />
        </Link>
        {open.map(({ id, title, icon, color }) => (
          <Link
            key={id}
            href={`/saucer/${id}`}
            style={tint(color)}
            title={t.label(title)}
            aria-label={t.label(title)}
            aria-current={id === room.id ? "page" : undefined}
          >
            <Icon name={icon} />
          </Link>
        ))}
      </nav>
    </header>
  );
}

export default function Saucer(): ReactNode {
  const words = useTranslator();
  const { features, closed } = useRealm();
  const { room: id } = useParams();
  const open = rooms.filter(({ feature }) => features.includes(feature));
  // A room that was switched off has no door, but whoever is inside can finish their game.
  const room = rooms.find(
    (each) => each.id === id && [...features, ...closed].includes(each.feature),
  );
  useEffect(() => void scrollTo(0, 0), [id]);
  if (id !== undefined && !room) return <Redirect href="/saucer" replace />;
  return (
    <>
      {room ? (
        <div className="stack saucer-room" style={tint(room.color)}>
          <Corridor open={open} room={room} />
          {features.includes("saucer") && !open.includes(room) && (
            <Warning>{words.say("refusal.feature_off")}</Warning>
          )}
          <room.Inside />
        </div>
      ) : (
        <>
          <Marquee />
          <div className="saucer-doors">
            {open.map((each) => (
              <Door key={each.id} room={each} />
            ))}
          </div>
        </>
      )}
      <p className="saucer-small-print">{words.say("saucer.play_money")}</p>
    </>
  );
}
