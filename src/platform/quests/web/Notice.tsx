import type { ReactNode } from "react";
import { Amounts, Button, Icon, Medallion, playSound, ProgressBar, tint } from "guildhall/web";
import { useCommand, useStrings, useTranslator } from "guildhall/web";
import { QUESTS, type Quest } from "./reads.ts";
import { strings } from "./strings.ts";

/** One quest, pinned to the board. */
export function Notice({ quest }: { quest: Quest }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const claim = useCommand("POST /v1/players/{id}/quests/{quest}/claims", { stale: [QUESTS] });
  const { id, name, icon, color, status, progress, goal, fraction, reward, xp, items } = quest;

  async function collect(): Promise<void> {
    if (await claim.send({ quest: id })) playSound("coin");
  }

  return (
    <li className="quests-notice" data-status={status} style={tint(color)}>
      <Medallion icon={icon} color={color} size={52} dim={status === "claimed"} />
      <h3>{name}</h3>
      <p className="quests-reward">
        <Amounts amounts={reward} />
        {xp > 0 && <span>{words.say("quests.xp", { xp })}</span>}
        {Object.entries(items).map(([item, count]) => (
          <span key={item}>{words.say("quests.item", { item, count })}</span>
        ))}
      </p>
      <div className="quests-foot">
        {status === "open" && (
          <>
            <ProgressBar label={name} value={fraction} color={color} />
            <small>{words.say("quests.progress", { progress, goal })}</small>
          </>
        )}
        {status === "done" && (
          <Button
            variant="primary"
            aria-label={t.say("claimNamed", { quest: name })}
            pending={claim.pending}
            onClick={collect}
          >
            {t.say("claim")}
          </Button>
        )}
        {status === "claimed" && (
          <strong className="quests-stamp">
            <Icon name="check-mark" /> {t.say("claimed")}
          </strong>
        )}
      </div>
    </li>
  );
}
