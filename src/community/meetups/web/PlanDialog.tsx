import { useState, type ReactNode } from "react";
import { Button, Dialog, Field, Form, useCommand, useExplain, useRead } from "guildhall/web";
import { useSettled, useStrings, useTranslator } from "guildhall/web";
import { spellOptions, splitOptions, TITLE_LIMIT } from "../rules/plan.ts";
import { PLANS, type Plan } from "./plans.ts";
import { strings } from "./strings.ts";

const TYPING_PAUSE_MS = 300;

const { timeZone: zone } = new Intl.DateTimeFormat().resolvedOptions();

interface WhenProps {
  /** The plan's time so far, which stays if nothing is typed. */
  current: string | undefined;
  /** Hears the text, or the instant that was picked among its readings. */
  onChange: (time: string) => void;
  time: string;
}

function When({ current, time, onChange }: WhenProps): ReactNode {
  const t = useStrings(strings);
  const [text, setText] = useState("");
  const asked = useSettled(text, TYPING_PAUSE_MS);
  const preview = useRead("GET /v1/plans/times", { time: asked, zone }, { enabled: asked !== "" });
  const instants = (asked === text && preview.data?.instants) || [];
  const error = asked === text && preview.error;
  const explain = useExplain();
  const say = (at: string): string =>
    `${new Date(at).toLocaleString(t.locale, { weekday: "long" })} · ${t.dateTime(at)}`;
  return (
    <>
      <Field
        label={t.say("when")}
        hint={t.say("whenHint")}
        placeholder={current && t.dateTime(current)}
        required={!current}
        autoComplete="off"
        onChange={({ target }) => {
          setText(target.value.trim());
          onChange(target.value.trim());
        }}
      />
      <div className="planner-readings row" aria-live="polite">
        {error && <span className="dim">{explain(error)}</span>}
        {instants.length === 1 && <strong>{instants.map(say)}</strong>}
        {instants.length > 1 && <strong>{t.say("whichTime")}</strong>}
        {instants.length > 1 &&
          instants.map((at) => (
            <Button
              key={at}
              size="small"
              variant={at === time ? "primary" : "secondary"}
              aria-pressed={at === time}
              onClick={() => onChange(at)}
            >
              {say(at)}
            </Button>
          ))}
      </div>
    </>
  );
}

function Cancel({ plan, onDone }: { plan: number; onDone: () => void }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const [sure, setSure] = useState(false);
  const cancel = useCommand("DELETE /v1/players/{id}/plans/{plan}", { stale: [PLANS] });
  return (
    <Button
      variant={sure ? "danger" : "ghost"}
      pending={cancel.pending}
      onClick={async () => (sure ? (await cancel.send({ plan })) && onDone() : setSure(true))}
    >
      {sure ? t.say("cancelSure") : words.say("plan.cancel")}
    </Button>
  );
}

/** Writes a new plan, or edits the one that is given. */
export function PlanDialog({ plan, onClose }: { plan?: Plan; onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const [time, setTime] = useState("");
  const how = { stale: [PLANS], quiet: true } as const;
  const create = useCommand("POST /v1/players/{id}/plans", how);
  const edit = useCommand("PUT /v1/players/{id}/plans/{plan}", how);
  const { refusal, pending } = plan ? edit : create;

  async function submit(title: string, typed: string): Promise<void> {
    const details = { title, zone, options: typed.trim() ? splitOptions(typed) : undefined };
    const done = plan
      ? await edit.send({ ...details, plan: plan.id, time: time || undefined })
      : await create.send({ ...details, time });
    if (done) onClose();
  }

  return (
    <Dialog title={t.say(plan ? "editPlan" : "newPlan")} icon="quill-ink" onClose={onClose}>
      <Form refusal={refusal} onSubmit={(valueOf) => submit(valueOf("title"), valueOf("options"))}>
        <Field
          name="title"
          label={t.say("what")}
          defaultValue={plan?.title}
          maxLength={TITLE_LIMIT}
          autoComplete="off"
          required
          data-autofocus
        />
        <When current={plan?.at} time={time} onChange={setTime} />
        <Field
          name="options"
          label={t.say("options")}
          hint={t.say(plan ? "optionsEditHint" : "optionsHint")}
          defaultValue={plan && spellOptions(plan.options)}
          autoComplete="off"
        />
        <Button type="submit" variant="primary" pending={pending}>
          {t.say(plan ? "save" : "post")}
        </Button>
      </Form>
      {plan && <Cancel plan={plan.id} onDone={onClose} />}
    </Dialog>
  );
}
