import type { ReactNode } from "react";
import { LinkButton, Step, useStrings, useTranslator } from "guildhall/web";
import { useClaimCount, useQuests } from "./reads.ts";
import { strings } from "./strings.ts";

/** The rewards that wait, or else the quest that is nearest to done. */
export function QuestStep(): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { data = [] } = useQuests();
  const count = useClaimCount();
  if (count > 0) {
    return (
      <Step icon="scroll-unfurled" title={t.say("ready", { count })} text={t.say("readyText")}>
        <LinkButton href="/quests">{t.say("claim")}</LinkButton>
      </Step>
    );
  }

  const open = data.filter(({ status }) => status === "open");
  const [nearest] = open.sort((a, b) => b.fraction - a.fraction);
  if (!nearest) return null;
  const { name, icon, color, every, progress, goal } = nearest;
  const text = `${words.say(`quests.${every}`)} · ${words.say("quests.progress", { progress, goal })}`;
  return (
    <Step icon={icon} color={color} title={t.say("nearest", { quest: name })} text={text}>
      <LinkButton href="/quests">{t.say("see")}</LinkButton>
    </Step>
  );
}
