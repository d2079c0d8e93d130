import { useId, type ComponentProps, type ReactNode } from "react";
import { parseAmount } from "../../../../src/i18n/amounts.ts";
import { Field, useRealm, useStrings } from "../index.ts";
import { strings } from "./strings.ts";

interface SelectFieldProps extends ComponentProps<"select"> {
  label: string;
  options: readonly { id: string; name: string }[];
}

export function SelectField({ label, options, ...select }: SelectFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} className="input" {...select}>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The field `currency`. */
export function CurrencyField(props: Partial<SelectFieldProps>): ReactNode {
  const label = useStrings(strings).say("currency");
  return <SelectField name="currency" label={label} options={useRealm().currencies} {...props} />;
}

/** What was typed in an `AmountField`, as chat reads it. NaN when it is no amount. */
export function amountOf(text: string): number {
  const amount = /^\s*[0۰٠]\s*$/.test(text) ? 0 : parseAmount(text);
  return typeof amount === "number" ? amount : NaN;
}

/** Keeps its form from being sent until it holds a whole amount. `zero` allows 0. */
export function AmountField(props: ComponentProps<typeof Field> & { zero?: boolean }): ReactNode {
  const { zero, ...field } = props;
  const t = useStrings(strings);
  return (
    <Field
      required
      inputMode="numeric"
      autoComplete="off"
      onInput={({ currentTarget: input }) => {
        const fits =
          (input.value === "" && !input.required) || amountOf(input.value) >= (zero ? 0 : 1);
        input.setCustomValidity(fits ? "" : t.say("badAmount"));
      }}
      {...field}
    />
  );
}

/** The ids in a typed list of players. A bare Discord id stands for its member. */
export const playerIdsOf = (text: string): string[] =>
  text
    .split(/[\s,;،]+/)
    .filter(Boolean)
    .map((id) => (/^\d{17,20}$/.test(id) ? `discord:${id}` : id));

/** The last instant of the day in a date field, in the browser's zone. Undefined if it is empty. */
export const endOfDate = (date: string): string | undefined =>
  date ? new Date(`${date}T23:59:59.999`).toISOString() : undefined;
