import type { ReactNode } from "react";
import { LOCALES } from "../../../src/common/text.ts";
import { Button, chooseLocale, LANGUAGE_NAMES, useStrings } from "../kit/index.ts";
import { strings } from "./strings.ts";

export function LanguagePicker(): ReactNode {
  const t = useStrings(strings);
  return (
    <div className="row" role="group" aria-label={t.say("language")}>
      {LOCALES.map((locale) => (
        <Button
          key={locale}
          lang={locale}
          size="small"
          variant={locale === t.locale ? "secondary" : "ghost"}
          aria-pressed={locale === t.locale}
          onClick={() => chooseLocale(locale)}
        >
          {LANGUAGE_NAMES[locale]}
        </Button>
      ))}
    </div>
  );
}
