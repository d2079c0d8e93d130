import type { ReactNode } from "react";
import {
  Avatar,
  Loaded,
  PageHeader,
  Panel,
  ProgressBar,
  useCard,
  useMe,
  useRead,
} from "guildhall/web";
import { useStrings, useTranslator, type Reply } from "guildhall/web";
import { colorOfLevel } from "../rules/colors.ts";
import { strings } from "./strings.ts";
import { Week } from "./Week.tsx";
import { Work } from "./Work.tsx";
import "./activity.css";

const ACTIVITY = "GET /v1/players/{id}/activity";

function Standing({ view }: { view: Reply<typeof ACTIVITY> }): ReactNode {
  const [t, words, me] = [useStrings(strings), useTranslator(), useMe()];
  const { xp, level, rank, week, messages, voiceMinutes: minutes } = view;
  const { into, span } = view.levelProgress;
  const image = useCard(me.id).data?.image;
  const color = colorOfLevel(level);
  const next = span ? t.say("toNext", { xp: span - into, level: level + 1 }) : "";
  return (
    <Panel color={color} className="activity-standing">
      <div className="activity-head">
        <Avatar name={me.name} equipped={me.equipped} image={image} size={72} />
        <div>
          <h2>{words.say("activity.level", { level })}</h2>
          {rank !== null && <p className="dim">{words.say("activity.place", { rank })}</p>}
        </div>
      </div>
      <ProgressBar value={span ? into : 1} max={span ?? 1} color={color} label={next} />
      <p className="dim">{next}</p>
      <dl className="activity-figures">
        {Object.entries({ total: xp, week: week.xp, messages, minutes }).map(([key, value]) => (
          <div key={key}>
            <dt>{words.say(`activity.card.${key}`)}</dt>
            <dd>{t.number(value)}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

export default function ActivityPage(): ReactNode {
  const [t, words] = [useStrings(strings), useTranslator()];
  return (
    <>
      <PageHeader
        icon="conversation"
        title={words.say("feature.activity")}
        subtitle={t.say("subtitle")}
      />
      <Loaded of={useRead(ACTIVITY, {})}>{(view) => <Standing view={view} />}</Loaded>
      <div className="activity-columns">
        <Work />
        <Week />
      </div>
    </>
  );
}
