import { useState, type ReactNode } from "react";
import { Empty, Icon, Loaded, PageHeader, Reveal, useCountdown } from "guildhall/web";
import { useStrings, useTranslator } from "guildhall/web";
import type { Claimed } from "./claim.ts";
import { Notice } from "./Notice.tsx";
import { useQuests, type Quest } from "./reads.ts";
import { strings } from "./strings.ts";
import "./quests.css";

const BOARDS = [
  { every: "day", icon: "sunrise" },
  { every: "week", icon: "calendar" },
  { every: "season", icon: "laurels" },
] as const;

export default function Quests(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  return (
    <>
      <PageHeader
        icon="scroll-unfurled"
        title={words.say("feature.quests")}
        subtitle={t.say("subtitle")}
      />
      <Loaded of={useQuests()}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon="spider-web" title={words.say("quests.none")} />
          ) : (
            BOARDS.map(({ every, icon }) => (
              <Board
                key={every}
                icon={icon}
                quests={all.filter((quest) => quest.every === every)}
              />
            ))
          )
        }
      </Loaded>
    </>
  );
}

function Board({ icon, quests }: { icon: string; quests: Quest[] }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const [first] = quests;
  const wait = useCountdown(first?.endsAt);
  // Not in the notice, which a claim can move: a dialog that is moved stops being modal.
  const [claimed, setClaimed] = useState<Claimed>();
  if (!first) return null;
  const open = quests.filter(({ status }) => status === "open");
  const done = quests.filter((quest) => !open.includes(quest));
  return (
    <section className="quests-board">
      <header>
        <h2>
          <Icon name={icon} /> {words.say(`quests.${first.every}`)}
        </h2>
        <strong>{t.say("tally", { done: done.length, total: quests.length })}</strong>
        <span role="timer">
          <Icon name="sands-of-time" /> {t.say("afresh", { wait })}
        </span>
      </header>
      <ul>
        {[...done, ...open].map((quest) => (
          <Notice key={quest.id} quest={quest} onClaimed={setClaimed} />
        ))}
      </ul>
      {claimed && <Reveal {...claimed} onClose={() => setClaimed(undefined)} />}
    </section>
  );
}
