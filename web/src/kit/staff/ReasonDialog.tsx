import { useState, type ComponentProps, type ReactNode } from "react";
import type { Route } from "../../../../src/sdk/client/index.ts";
import { Button, Dialog, Field, Form, toast, useCommand, useStrings } from "../index.ts";
import type { Input, ReadRoute, Reply } from "../index.ts";
import { strings } from "./strings.ts";

type WriteRoute = Exclude<Route, ReadRoute>;
type Fields<R extends WriteRoute> = Omit<Input<R>, "reason">;

interface ActionProps<R extends WriteRoute> {
  route: R;
  /** Fills `{id}`. */
  player?: string;
  /** All of the input but the reason, or the way to make it from the fields in `children`. */
  input: Fields<R> | ((valueOf: (name: string) => string) => Fields<R>);
  /** The reads on screen that it changes. */
  stale?: readonly ReadRoute[];
  title: string;
  icon?: string;
  /** The words of the button that sends it. Left out, the title. */
  confirm?: string;
  danger?: boolean;
  /** It cannot be sent yet, as while no player is picked. */
  incomplete?: boolean;
  /** Hears the reply. Left out, a toast says that it is done. */
  onDone?: (reply: Reply<R>) => void;
  /** What else to do once it has succeeded, given the form's fields. */
  afterwards?: (valueOf: (name: string) => string) => unknown;
  /** What stands above the reason: a warning, or more fields. */
  children?: ReactNode;
}

/** Asks for the reason and runs a staff command. A refusal is shown in it, and it stays open. */
export function ReasonDialog<R extends WriteRoute>(
  props: ActionProps<R> & { onClose: () => void },
): ReactNode {
  const { route, player, input, stale, title, icon, confirm, danger, onDone, onClose } = props;
  const t = useStrings(strings);
  const command = useCommand(route, { player, stale, quiet: true });

  async function submit(valueOf: (name: string) => string): Promise<void> {
    if (props.incomplete) return;
    const fields = typeof input === "function" ? input(valueOf) : input;
    const reply = await command.send({ ...fields, reason: valueOf("reason") } as Input<R>);
    if (!reply) return;
    props.afterwards?.(valueOf);
    onClose();
    if (onDone) onDone(reply);
    else toast({ tone: "good", icon, title: t.say("done"), text: title });
  }

  return (
    <Dialog title={title} icon={icon} onClose={onClose}>
      <Form onSubmit={submit} refusal={command.refusal}>
        {props.children}
        <Field
          name="reason"
          label={t.say("reason")}
          hint={t.say("reasonHint")}
          required
          pattern=".*\S.*"
          maxLength={200}
          autoComplete="off"
          dir="auto"
        />
        <Button
          type="submit"
          variant={danger ? "danger" : "primary"}
          pending={command.pending}
          disabled={props.incomplete}
        >
          {confirm ?? title}
        </Button>
      </Form>
    </Dialog>
  );
}

type Look = Pick<ComponentProps<typeof Button>, "variant" | "size" | "disabled">;

/** A button that opens a `ReasonDialog`. Its words are `label`, or else the title. */
export function StaffAction<R extends WriteRoute>(
  props: ActionProps<R> & Look & { label?: string },
): ReactNode {
  const { label, variant, size = "small", disabled, ...action } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...{ variant, size, disabled }} icon={action.icon} onClick={() => setOpen(true)}>
        {label ?? action.title}
      </Button>
      {open && <ReasonDialog confirm={label} {...action} onClose={() => setOpen(false)} />}
    </>
  );
}
