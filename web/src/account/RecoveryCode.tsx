import { useState, type ReactNode } from "react";
import { Button, copyText, createStore, Dialog, useStore, useStrings } from "../kit/index.ts";
import { strings } from "./strings.ts";
import "./account.css";

/** A new code stays on screen whatever becomes of the form that asked for it. */
export const newRecoveryCode = createStore<string | undefined>(undefined);

export function RecoveryCode(): ReactNode {
  const t = useStrings(strings);
  const code = useStore(newRecoveryCode);
  const [copied, setCopied] = useState<string>();
  if (code === undefined) return null;
  const copy = async (): Promise<void> => setCopied((await copyText(code)) ? code : undefined);
  const close = (): void => newRecoveryCode.set(undefined);
  return (
    <Dialog title={t.say("codeTitle")} icon="skeleton-key" onClose={close} insistent>
      <p>{t.say("codeText")}</p>
      <code className="recovery-code" dir="ltr">
        {code}
      </code>
      <div className="row">
        {/* A page served over plain HTTP has no clipboard. */}
        {isSecureContext && (
          <Button onClick={copy}>{t.say(copied === code ? "copied" : "copy")}</Button>
        )}
        <Button variant="primary" onClick={close}>
          {t.say("kept")}
        </Button>
      </div>
    </Dialog>
  );
}
