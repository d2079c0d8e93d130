import { useState, type ReactNode } from "react";
import { Button, usePhrasebook, useStrings, useTranslator } from "../kit/index.ts";
import { AmountField, amountOf, SelectField } from "../kit/staff/index.ts";
import { strings } from "./strings.ts";
import "./bundle.css";

interface Row {
  key: number;
  id: string;
  amount: string;
}

/** What a `BundleField` holds, given its form's value for it. */
export const bundleOf = (value: string): Record<string, number> =>
  JSON.parse(value) as Record<string, number>;

/** All that a bundle may name. Where two things share an id, a bundle means the earlier. */
function useChoices(): { id: string; name: string }[] {
  const { names } = usePhrasebook();
  const t = useTranslator();
  const named = (kind: string): [id: string, name: string][] =>
    Object.entries(names)
      .filter(([key]) => key.startsWith(`${kind}.`))
      .map(([key, name]) => [key.slice(kind.length + 1), name]);
  const all = [...named("currency"), ...named("item"), ["xp", t.say("bundle.xp")] as const];
  const choices = new Map<string, string>();
  for (const [id, name] of [...all, ...named("loot")]) if (!choices.has(id)) choices.set(id, name);
  return [...choices].map(([id, name]) => ({ id, name }));
}

interface BundleFieldProps {
  name?: string;
  label?: string;
  /** It starts with no part, and may be sent so. */
  optional?: boolean;
  /** What it starts with. Of a range it takes the least. */
  initial?: Record<string, number | { min: number }>;
}

/** Rows of a part and its amount. Read it with `bundleOf(valueOf(name))`. */
export function BundleField({
  name = "gives",
  label,
  optional,
  initial = {},
}: BundleFieldProps): ReactNode {
  const t = useStrings(strings);
  const choices = useChoices();
  const blank = { key: 0, id: choices[0]?.id ?? "", amount: "" };
  const given = Object.entries(initial).map(([id, amount], key) => ({
    key,
    id,
    amount: String(typeof amount === "number" ? amount : amount.min),
  }));
  const [rows, setRows] = useState<Row[]>(optional || given.length > 0 ? given : [blank]);
  const change = (at: number, to: Partial<Row>): void =>
    setRows(rows.map((row, index) => (index === at ? { ...row, ...to } : row)));
  const bundle = new Map<string, number>();
  for (const { id, amount } of rows) bundle.set(id, (bundle.get(id) ?? 0) + amountOf(amount));

  return (
    <fieldset className="bundle-field">
      <legend>{label ?? t.say("gives")}</legend>
      <input type="hidden" name={name} value={JSON.stringify(Object.fromEntries(bundle))} />
      {rows.map(({ key, id, amount }, at) => (
        <div key={key}>
          <SelectField
            label={t.say("part", { place: at + 1 })}
            options={choices}
            value={id}
            onChange={({ target }) => change(at, { id: target.value })}
          />
          <AmountField
            label={t.say("amount", { place: at + 1 })}
            value={amount}
            onChange={({ target }) => change(at, { amount: target.value })}
          />
          <Button
            variant="ghost"
            icon="trash-can"
            aria-label={t.say("removePart", { place: at + 1 })}
            disabled={!optional && rows.length === 1}
            onClick={() => setRows(rows.filter((_, index) => index !== at))}
          />
        </div>
      ))}
      <Button
        size="small"
        onClick={() => setRows([...rows, { ...blank, key: (rows.at(-1)?.key ?? 0) + 1 }])}
      >
        {t.say("addPart")}
      </Button>
    </fieldset>
  );
}
