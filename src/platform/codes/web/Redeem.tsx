import { useState, type ReactNode } from "react";
import { Button, defineStrings, Field, Form, Panel, Reveal, useCommand } from "guildhall/web";
import { useStrings } from "guildhall/web";
import "./codes.css";

const strings = defineStrings({
  en: { title: "Have a code?", code: "Gift code", redeem: "Redeem" },
  fa: { title: "کد هدیه دارید؟", code: "کد هدیه", redeem: "گرفتن هدیه" },
});

export function Redeem(): ReactNode {
  const t = useStrings(strings);
  const redeem = useCommand("POST /v1/players/{id}/redemptions", { quiet: true });
  const [code, setCode] = useState("");
  const [gained, setGained] = useState<Record<string, number>>();

  async function submit(): Promise<void> {
    const reply = await redeem.send({ code });
    if (!reply) return;
    setCode("");
    setGained(reply.result.gained);
  }

  return (
    <Panel title={t.say("title")} icon="ticket">
      <Form onSubmit={submit} refusal={redeem.refusal}>
        <div className="codes-entry">
          <Field
            label={t.say("code")}
            value={code}
            onChange={({ target }) => setCode(target.value)}
            dir="auto"
            maxLength={128}
            autoComplete="off"
            spellCheck={false}
            required
          />
          <Button type="submit" variant="primary" pending={redeem.pending}>
            {t.say("redeem")}
          </Button>
        </div>
      </Form>
      {gained && <Reveal gained={gained} onClose={() => setGained(undefined)} />}
    </Panel>
  );
}
