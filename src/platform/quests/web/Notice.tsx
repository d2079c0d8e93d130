import type { ReactNode } from "react";
import { Bundle, Button, Icon, Medallion, ProgressBar, tint } from "guildhall/web";
import { useStrings, useTranslator } from "guildhall/web";
import { useClaim, type Claimed } from "./claim.ts";
import type { Quest } from "./reads.ts";
import { strings } from "./strings.ts";

/** One quest, pinned to the board. */
export function Notice(props: { quest: Quest; onClaimed: (claimed: Claimed) => void }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const { collect, pending } = useClaim(props.onClaimed);
  const { name, icon, color, status, progress, goal, fraction, gives } = props.quest;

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
            pending={pending}
            onClick={() => collect(props.quest)}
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
