import type { ReactNode } from "react";
import { Bundle, Button, Icon, Medallion, ProgressBar, tint } from "guildhall/web";
import { useCommand, useStrings, useTranslator } from "guildhall/web";
import { QUESTS, type Quest } from "./reads.ts";
import { strings } from "./strings.ts";

export interface Claimed {
  title: string;
  gained: Record<string, number>;
}

/** One quest, pinned to the board. */
export function Notice(props: { quest: Quest; onClaimed: (claimed: Claimed) => void }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const claim = useCommand("POST /v1/players/{id}/quests/{quest}/claims", { stale: [QUESTS] });
  const { id, name, icon, color, status, progress, goal, fraction, gives } = props.quest;

  async function collect(): Promise<void> {
    const reply = await claim.send({ quest: id });
    if (reply) props.onClaimed({ title: name, gained: reply.result.gained });
  }

  return (
    <li className="quests-notice" data-status={status} style={tint(color)}>
      <Medallion icon={icon} color={color} size={52} dim={status === "claimed"} />
      <h3>{name}</h3>
      <div className="quests-reward">
        <Bundle of={gives} />
      </div>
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
