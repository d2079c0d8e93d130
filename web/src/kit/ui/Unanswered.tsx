import type { ReactNode } from "react";
import { useExplain } from "../api/refusals.ts";
import { unansweredRequests } from "../api/unanswered.ts";
import { useStrings } from "../i18n/words.ts";
import { useStore } from "../store.ts";
import { strings } from "../strings.ts";
import { Button } from "./Button.tsx";
import "./unanswered.css";

/** Offers to send again what got no answer. A dialog has its own, since it blocks the page's. */
export function Unanswered(): ReactNode {
  const t = useStrings(strings);
  const explain = useExplain();
  return useStore(unansweredRequests).map(({ key, error, decide }) => (
    <div key={key} className="unanswered" role="alert">
      <p>
        <strong>{explain(error)}</strong> {t.say("inDoubt")}
      </p>
      <div className="row">
        <Button size="small" variant="primary" onClick={() => decide(true)}>
          {t.say("retry")}
        </Button>
        <Button size="small" variant="ghost" onClick={() => decide(false)}>
          {t.say("later")}
        </Button>
      </div>
    </div>
  ));
}
