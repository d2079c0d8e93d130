import type { ReactNode } from "react";
import { CurrencyField, SelectField, Tick, useStrings } from "guildhall/web";
import type { Choices, Report } from "./check.ts";
import { strings } from "./strings.ts";

interface MappingProps {
  report: Report;
  choices: Choices;
  /** The servers of a Red bank, once a check has named them. */
  guilds: readonly string[];
  onChange: (choices: Choices) => void;
}

/** Shows which column the server took for what, and lets staff say otherwise. */
export function Mapping({ report, choices, guilds, onChange }: MappingProps): ReactNode {
  const t = useStrings(strings);
  const { names, reading, refusal } = report;
  const taken = reading?.columns;
  const change = (some: Partial<Choices>): void => onChange({ ...choices, ...some });
  const isHeadless = /^\d+$/.test(choices.idColumn ?? "");
  const [balance = "", bank = ""] = choices.balanceColumn?.split("+") ?? taken?.balance ?? [];
  const sumOf = (...parts: string[]): string | undefined =>
    parts.filter(Boolean).join("+") || undefined;

  const columns = [...new Set(names)]
    .filter((id) => id.trim() !== "")
    .map((id) => ({ id, name: isHeadless ? t.say("column", { number: Number(id) }) : id }));
  const field = (
    label:
      | "idColumn"
      | "balanceColumn"
      | "bankColumn"
      | "nameColumn"
      | "xpColumn"
      | "levelColumn"
      | "guild"
      | "decimalMark",
    value: string | null | undefined,
    choose: (value: string) => Partial<Choices>,
    options = columns,
  ): ReactNode =>
    options.length > 0 && (
      <SelectField
        label={t.say(label)}
        options={[{ id: "", name: t.say("unchosen") }, ...options]}
        value={value ?? ""}
        onChange={({ target }) => change(choose(target.value))}
      />
    );

  return (
    <>
      <div className="staff-filters">
        {!choices.xp && (
          <CurrencyField
            value={choices.currency}
            onChange={({ target }) => change({ currency: target.value })}
          />
        )}
        {field(
          "guild",
          choices.guild,
          (guild) => ({ guild: guild || undefined }),
          guilds.map((id) => ({ id, name: id })),
        )}
        {field("idColumn", choices.idColumn ?? taken?.id, (id) => ({ idColumn: id || undefined }))}
        {field(choices.xp ? "xpColumn" : "balanceColumn", balance, (part) => ({
          balanceColumn: part ? sumOf(part, bank) : undefined,
        }))}
        {choices.xp &&
          field("levelColumn", choices.levelColumn ?? taken?.level, (name) => ({
            levelColumn: name || undefined,
          }))}
        {balance &&
          !choices.xp &&
          field(
            "bankColumn",
            bank,
            (part) => ({ balanceColumn: sumOf(balance, part) }),
            columns.filter(({ id }) => id !== balance),
          )}
        {field("nameColumn", choices.nameColumn ?? taken?.name, (name) => ({
          nameColumn: name || undefined,
        }))}
        {(choices.decimalMark || refusal?.code === "invalid_import_mark") &&
          field(
            "decimalMark",
            choices.decimalMark,
            (mark) => ({ decimalMark: mark === "." || mark === "," ? mark : undefined }),
            [
              { id: ",", name: t.say("pointGroups") },
              { id: ".", name: t.say("pointIsDecimal") },
            ],
          )}
      </div>
      {(isHeadless || refusal?.code === "invalid_import_column") && (
        <Tick
          checked={isHeadless}
          onChange={({ target }) => {
            const numbers = target.checked && { idColumn: "1", balanceColumn: "2" };
            onChange({ currency: choices.currency, xp: choices.xp, ...numbers });
          }}
        >
          {t.say("headless")}
        </Tick>
      )}
    </>
  );
}
