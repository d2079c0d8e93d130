import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { useStrings } from "../i18n/words.ts";
import { strings } from "../strings.ts";
import { Button } from "./Button.tsx";
import { Panel } from "./Panel.tsx";
import { isSecondPress } from "./second-press.ts";
import { Unanswered } from "./Unanswered.tsx";
import "./dialog.css";

interface DialogProps {
  title: string;
  icon?: string;
  onClose: () => void;
  /** Only its own buttons close it, for something that must not be lost to a stray tap. */
  insistent?: boolean;
  className?: string;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. On a phone it is a sheet. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, icon, onClose, insistent, className = "", children } = props;
  const t = useStrings(strings);
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // Closing it before it leaves the page hands the focus back to its opener.
    return () => dialog?.close();
  }, []);

  const close = (
    <Button variant="ghost" size="small" aria-label={t.say("close")} onClick={onClose}>
      <span className="cross" />
    </Button>
  );
  return (
    <dialog
      ref={ref}
      className={`dialog ${className}`}
      aria-labelledby={titleId}
      onCancel={(event) => insistent && event.preventDefault()}
      onClose={({ target }) => target === ref.current && !ref.current.open && onClose()}
      onMouseDown={({ target, nativeEvent }) => {
        if (target === ref.current && !insistent && !isSecondPress(nativeEvent)) onClose();
      }}
    >
      <Panel title={<span id={titleId}>{title}</span>} icon={icon} action={!insistent && close}>
        <div className="dialog-body stack">{children}</div>
        <Unanswered />
      </Panel>
    </dialog>
  );
}
