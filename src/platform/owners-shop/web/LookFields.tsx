import type { ReactNode } from "react";
import { Field, useStrings } from "guildhall/web";
import { strings } from "./strings.ts";

interface Look {
  name: string;
  emoji?: string;
  description?: string;
}

export const lookOf = (valueOf: (name: string) => string): Look => ({
  name: valueOf("name"),
  emoji: valueOf("emoji").trim() || undefined,
  description: valueOf("description").trim() || undefined,
});

export function LookFields({ initial }: { initial?: Look }): ReactNode {
  const t = useStrings(strings);
  const text = { dir: "auto", autoComplete: "off" };
  return (
    <>
      <div className="offers-pair">
        <Field
          name="name"
          label={t.say("name")}
          maxLength={80}
          required
          defaultValue={initial?.name}
          {...text}
        />
        <Field
          name="emoji"
          label={t.say("emoji")}
          maxLength={64}
          defaultValue={initial?.emoji}
          {...text}
        />
      </div>
      <Field
        name="description"
        label={t.say("description")}
        maxLength={200}
        defaultValue={initial?.description}
        {...text}
      />
    </>
  );
}
