import { useState, type ReactNode } from "react";
import { Button, defineStrings, Dialog, useStrings } from "guildhall/web";
import { Glyph } from "../art.tsx";

const strings = defineStrings({
  en: { forfeit: "Forfeit", ask: "Forfeit this match?", stay: "Keep playing" },
  fa: { forfeit: "تسلیم", ask: "تسلیم می‌شوید؟", stay: "ادامهٔ بازی" },
});

/** The forfeit button and its confirmation. `children` say what it would cost. */
export function Flag(props: { onForfeit: () => unknown; children: ReactNode }): ReactNode {
  const t = useStrings(strings);
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function confirm(): void {
    close();
    props.onForfeit();
  }
  return (
    <>
      <button
        type="button"
        className="hokm-tool"
        aria-label={t.say("forfeit")}
        onClick={() => setAsking(true)}
      >
        <Glyph name="flag" />
      </button>
      {asking && (
        <Dialog title={t.say("ask")} onClose={close}>
          {props.children}
          <div className="row">
            <Button variant="primary" data-autofocus onClick={close}>
              {t.say("stay")}
            </Button>
            <Button variant="danger" onClick={confirm}>
              {t.say("forfeit")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
