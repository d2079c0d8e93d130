import { useEffect, useRef, type ReactNode } from "react";
import { Countdown, Embers, LinkButton, Loaded, Panel, Tag, tint, useMe } from "guildhall/web";
import { useRead, useStrings, useTopic, useTranslator } from "guildhall/web";
import { BOSS_LOOKS } from "../rules/looks.ts";
import { tell } from "../rules/telling.ts";
import { topicOf } from "../rules/terms.ts";
import { ActionBar } from "./ActionBar.tsx";
import { BakeryLink } from "./BakeryLink.tsx";
import { Boss } from "./Boss.tsx";
import { Signature } from "./Challenge.tsx";
import { ENCOUNTER, type Career, type Encounter } from "./game.ts";
import { Enlist, Leave, Muster } from "./Muster.tsx";
import { Deeds, Outcome } from "./Outcome.tsx";
import { Party } from "./Party.tsx";
import { strings } from "./strings.ts";
import { Telegraph } from "./Telegraph.tsx";

const LOG_LINES = 6;

function Log({ encounter: { log, party, endsAt } }: { encounter: Encounter }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const clock = (
    <span className="dim">
      {t.say("timeLeft")} <Countdown until={endsAt} />
    </span>
  );
  return (
    <Panel title={words.say("strike.lately")} icon="scroll-unfurled" action={clock}>
      <ol className="strike-log">
        {log
          .slice(-LOG_LINES)
          .reverse()
          .map((happening) => (
            <li key={happening.number} data-kind={happening.kind}>
              {words.say(...tell(happening, party))}
            </li>
          ))}
      </ol>
    </Panel>
  );
}

function Field({ encounter, career }: { encounter: Encounter; career: Career }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { id: myId } = useMe();
  const { boss, status, telegraph, party, practice } = encounter;
  const me = party.find(({ id }) => id === myId);
  const isOver = status !== "recruiting" && status !== "fighting";
  const about = career.bosses.find(({ id }) => id === boss);
  const stage = useRef<HTMLElement>(null);
  // The stage is as tall as a screen, so any banner above it has to give way.
  useEffect(() => void stage.current?.scrollIntoView(), [status]);
  return (
    <>
      <section
        ref={stage}
        className="strike-stage strike-battle"
        data-status={status}
        style={tint(BOSS_LOOKS[boss].color)}
      >
        <Embers />
        <Boss encounter={encounter} />
        {status === "recruiting" && about && <Signature boss={about} />}
        {telegraph && (
          <Telegraph telegraph={telegraph} seconds={career.rules.turnSeconds} party={party} />
        )}
        {isOver && <Outcome encounter={encounter} me={me} career={career} />}
        {status === "recruiting" && <Muster encounter={encounter} me={me} />}
        {!isOver && !practice && !me && <BakeryLink commitment={career.rules.commitment} />}
        {!isOver && <Party encounter={encounter} mostEnergy={career.rules.energy.most} />}
        {telegraph && <ActionBar encounter={encounter} me={me} rules={career.rules} />}
        {!isOver && !practice && !(me && telegraph) && (
          <Enlist encounter={encounter} me={me} career={career} />
        )}
      </section>
      {telegraph && <Log encounter={encounter} />}
      {isOver && status !== "disbanded" && <Deeds party={party} />}
      <div className="row">
        <LinkButton href="/strike" icon="sword-clash">
          {t.say("back")}
        </LinkButton>
        {me && !isOver && (practice || !telegraph) && <Leave encounter={encounter} />}
        {practice && <Tag>{words.say("strike.practice_note")}</Tag>}
      </div>
    </>
  );
}

export function Battle({ id, career }: { id: string; career: Career }): ReactNode {
  const encounter = useRead(ENCOUNTER, { encounter: id });
  useTopic(topicOf(id), ENCOUNTER);
  const { refetch } = encounter;
  // What the cache holds of a fight is stale within seconds, and no notice was heard meanwhile.
  useEffect(() => void refetch({ cancelRefetch: false }), [refetch]);
  return <Loaded of={encounter}>{(data) => <Field encounter={data} career={career} />}</Loaded>;
}
