import { useState, type ReactNode } from "react";
import { Button, copyText, Dialog, useStrings } from "../kit/index.ts";
import { strings } from "./strings.ts";
import "./account.css";

export function RecoveryCode({ code, onKept }: { code: string; onKept: () => void }): ReactNode {
  const t = useStrings(strings);
  const [copied, setCopied] = useState(false);
  const copy = (): Promise<void> => copyText(code).then(setCopied);
  return (
    <Dialog title={t.say("codeTitle")} icon="skeleton-key" onClose={onKept} insistent>
      <p>{t.say("codeText")}</p>
      <code className="recovery-code" dir="ltr">
        {code}
      </code>
      <div className="row">
        {/* A page served over plain HTTP has no clipboard. */}
        {isSecureContext && <Button onClick={copy}>{t.say(copied ? "copied" : "copy")}</Button>}
        <Button variant="primary" onClick={onKept}>
          {t.say("kept")}
        </Button>
      </div>
    </Dialog>
  );
}
