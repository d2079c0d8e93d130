import { useState, type ReactNode } from "react";
import { Button, LinkButton, Reveal, Step, useStrings, useTranslator } from "guildhall/web";
import { useClaim, type Claimed } from "./claim.ts";
import { useQuests } from "./reads.ts";
import { strings } from "./strings.ts";

/** A quest to claim on the spot, or else the one that is nearest to done. */
export function QuestStep(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { data = [] } = useQuests();
  const [claimed, setClaimed] = useState<Claimed>();
  const { collect, pending } = useClaim(setClaimed);
  const done = data.filter(({ status }) => status === "done");
  const open = data.filter(({ status }) => status === "open");
  const [nearest] = open.sort((a, b) => b.fraction - a.fraction);
  // After the last claim of all, the step stays for as long as its reveal does.
  const quest = done[0] ?? nearest ?? (claimed && data[0]);
  if (!quest) return null;

  const { name, icon, color, every, progress, goal } = quest;
  const isDone = quest.status === "done";
  const standing = `${words.say(`quests.${every}`)} · ${words.say("quests.progress", { progress, goal })}`;
  return (
    <Step
      icon={icon}
      color={color}
      title={isDone ? t.say("ready", { count: done.length }) : t.say("nearest", { quest: name })}
      text={isDone ? name : standing}
    >
      {isDone ? (
        <Button
          variant="primary"
          aria-label={t.say("claimNamed", { quest: name })}
          pending={pending}
          onClick={() => collect(quest)}
        >
          {t.say("claim")}
        </Button>
      ) : (
        <LinkButton href="/quests">{t.say("see")}</LinkButton>
      )}
      {claimed && <Reveal {...claimed} onClose={() => setClaimed(undefined)} />}
    </Step>
  );
}
