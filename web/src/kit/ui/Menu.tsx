import { useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { useStrings } from "../i18n/words.ts";
import { strings } from "../strings.ts";
import { Button } from "./Button.tsx";

interface MenuProps {
  label: string;
  options: readonly { value: string; label: string }[];
  onChoose: (value: string) => unknown;
}

/**
 * A list whose options are actions. A browser changes a closed list at every arrow or letter, so
 * a key only marks an option, and Enter or a button chooses it.
 */
export function Menu({ label, options, onChoose }: MenuProps): ReactNode {
  const t = useStrings(strings);
  const [marked, setMarked] = useState("");
  const isByKey = useRef(false);
  const isMarked = options.some(({ value }) => value === marked);

  function choose(value: string): void {
    setMarked("");
    onChoose(value);
  }

  function onKeyDown(event: KeyboardEvent): void {
    isByKey.current = true;
    if (event.key !== "Enter" || !isMarked) return;
    event.preventDefault();
    choose(marked);
  }

  return (
    <div className="row">
      <select
        className="input"
        aria-label={label}
        value={isMarked ? marked : ""}
        onKeyDown={onKeyDown}
        onPointerDown={() => (isByKey.current = false)}
        onChange={({ target }) => (isByKey.current ? setMarked : choose)(target.value)}
      >
        <option value="" disabled>
          {label}
        </option>
        {options.map((option, place) => (
          <option key={place} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      {isMarked && (
        <Button size="small" variant="primary" onClick={() => choose(marked)}>
          {t.say("choose")}
        </Button>
      )}
    </div>
  );
}
