import { useEffect, useId, useRef, type ComponentProps, type ReactNode } from "react";
import { Icon } from "./Icon.tsx";
import "./forms.css";

interface FieldProps extends ComponentProps<"input"> {
  label: string;
  hint?: string;
}

export function Field({ label, hint, ...input }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} className="input" aria-describedby={hint && `${id}hint`} {...input} />
      {hint && <small id={`${id}hint`}>{hint}</small>}
    </div>
  );
}

interface FormProps {
  /** Is handed a way to read each field by its name. */
  onSubmit: (valueOf: (name: string) => string) => unknown;
  /** A quiet command's refusal. */
  refusal?: string;
  children: ReactNode;
}

export function Form({ onSubmit, refusal, children }: FormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  // The end of a long form may be off the screen.
  useEffect(() => {
    if (refusal) form.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [refusal]);
  return (
    <form
      ref={form}
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const values = new FormData(event.currentTarget);
        onSubmit((name) => (values.get(name) as string | null) ?? "");
      }}
    >
      {children}
      {refusal && <Warning>{refusal}</Warning>}
    </form>
  );
}

export function Warning({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="warning" role="alert">
      <Icon name="hazard-sign" />
      <span>{children}</span>
    </p>
  );
}
