import { useState, type ReactNode } from "react";
import { Empty, FeatureButton, Loaded, PageHeader } from "guildhall/web";
import { ShowMore, usePaged, useStrings } from "guildhall/web";
import { PlanDialog } from "./PlanDialog.tsx";
import { PLANS, type Person, type Plan } from "./plans.ts";
import { PokeDialog, Pokes } from "./Pokes.tsx";
import { Poster } from "./Poster.tsx";
import { strings } from "./strings.ts";
import "./planner.css";

export default function Planner(): ReactNode {
  const t = useStrings(strings);
  const plans = usePaged(PLANS, { limit: 20 });
  const [writing, setWriting] = useState<{ plan?: Plan }>();
  const [target, setTarget] = useState<Person>();
  return (
    <>
      <PageHeader icon="rally-the-troops" title={t.say("title")} subtitle={t.say("subtitle")}>
        <FeatureButton
          feature="meetups"
          variant="primary"
          icon="quill-ink"
          onClick={() => setWriting({})}
        >
          {t.say("newPlan")}
        </FeatureButton>
      </PageHeader>
      <div className="planner-board">
        <Loaded of={plans}>
          {(all) =>
            all.length === 0 ? (
              <Empty icon="pin" title={t.say("empty")}>
                <p>{t.say("emptyText")}</p>
              </Empty>
            ) : (
              <ul className="grid">
                {all.map((plan) => (
                  <Poster
                    key={plan.id}
                    plan={plan}
                    onEdit={() => setWriting({ plan })}
                    onPoke={setTarget}
                  />
                ))}
              </ul>
            )
          }
        </Loaded>
      </div>
      <ShowMore list={plans} />
      <Pokes onPick={setTarget} />
      {writing && <PlanDialog plan={writing.plan} onClose={() => setWriting(undefined)} />}
      {target && <PokeDialog target={target} onClose={() => setTarget(undefined)} />}
    </>
  );
}
