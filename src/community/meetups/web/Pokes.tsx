import { useState, type ReactNode } from "react";
import { Avatar, Button, Dialog, Field, Form, Panel, toast, useCommand } from "guildhall/web";
import { useRead, useStrings, useTopic, useTranslator } from "guildhall/web";
import { NOTE_LIMIT, POKE_LIMIT } from "../rules/poke.ts";
import { POKES, type Person } from "./plans.ts";
import { strings } from "./strings.ts";

const COUNTS = Array.from({ length: POKE_LIMIT }, (_, index) => index + 1);

export function PokeDialog({
  target,
  onClose,
}: {
  target: Person;
  onClose: () => void;
}): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const [times, setTimes] = useState(1);
  const readyAt = useRead(POKES, {}).data?.readyAt;
  const poke = useCommand("POST /v1/players/{id}/pokes", { stale: [POKES], quiet: true });

  async function submit(note: string): Promise<void> {
    if (!(await poke.send({ target: target.id, times, note: note.trim() || undefined }))) return;
    const title = words.say("poke.sent", { player: target.name, times });
    toast({ icon: "pointing", title });
    onClose();
  }

  return (
    <Dialog title={t.say("pokePlayer", { player: target.name })} icon="pointing" onClose={onClose}>
      <Form refusal={poke.refusal} onSubmit={(valueOf) => submit(valueOf("note"))}>
        <Field name="note" label={t.say("note")} maxLength={NOTE_LIMIT} autoComplete="off" />
        <fieldset className="planner-times">
          <legend>{t.say("times")}</legend>
          {COUNTS.map((count) => (
            <Button
              key={count}
              variant={count === times ? "primary" : "secondary"}
              aria-pressed={count === times}
              onClick={() => setTimes(count)}
            >
              {t.number(count)}
            </Button>
          ))}
        </fieldset>
        <Button
          type="submit"
          variant="primary"
          icon="pointing"
          pending={poke.pending}
          readyAt={readyAt}
        >
          {t.say("poke")}
        </Button>
      </Form>
    </Dialog>
  );
}

export function Pokes({ onPick }: { onPick: (person: Person) => void }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const [name, setName] = useState("");
  const state = useRead(POKES, {}).data;
  const found = useRead("GET /v1/pokes/targets", { name }, { enabled: name !== "" }).data?.data;
  const choose = useCommand("PUT /v1/players/{id}/pokes", { stale: [POKES] });
  const latest = state?.latest;
  useTopic(`poke:${latest?.id}`, POKES);

  return (
    <Panel
      title={words.say("poke.title")}
      icon="pointing"
      color="#ffab5e"
      className="planner-pokes"
    >
      <p className="dim" role="status">
        {latest ? words.say(`poke.${latest.outcome}`, latest) : t.say("pokeText")}
      </p>
      <Form onSubmit={(valueOf) => setName(valueOf("name").trim())}>
        <div className="planner-search">
          <Field
            name="name"
            type="search"
            label={t.say("name")}
            maxLength={64}
            autoComplete="off"
          />
          <Button type="submit" icon="magnifying-glass">
            {t.say("find")}
          </Button>
        </div>
      </Form>
      {found && (
        <div className="row" aria-live="polite">
          {found.length === 0 && t.say("nobodyNamed")}
          {found.map((person) => (
            <Button key={person.id} onClick={() => onPick(person)}>
              <Avatar name={person.name} equipped={person.equipped} size={28} />
              {t.say("pokePlayer", { player: person.name })}
            </Button>
          ))}
        </div>
      )}
      {state && (
        <div className="row">
          <span className="dim">{words.say(state.enabled ? "poke.on" : "poke.off")}</span>
          <Button
            size="small"
            pending={choose.pending}
            onClick={() => choose.send({ enabled: !state.enabled })}
          >
            {words.say(state.enabled ? "poke.turn_off" : "poke.turn_on")}
          </Button>
        </div>
      )}
    </Panel>
  );
}
