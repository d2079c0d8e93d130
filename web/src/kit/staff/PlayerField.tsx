import { useEffectEvent, useId, useLayoutEffect, useState, type ReactNode } from "react";
import { isSameText } from "../../../../src/common/text.ts";
import { Field, useRead, useSearch, useStrings } from "../index.ts";
import { strings } from "./strings.ts";

interface PlayerFieldProps {
  /**
   * Hears the player whom the field shows now: by id, or by a name that only one has. It is
   * undefined while the field is empty, and null while its text names no one player.
   */
  onPick: (id: string | null | undefined) => void;
}

export function PlayerField({ onPick }: PlayerFieldProps): ReactNode {
  const t = useStrings(strings);
  const list = useId();
  const [typed, setTyped] = useState("");
  const search = useSearch(typed);
  const found = useRead("GET /v1/staff/players", { search, limit: 8 }, { enabled: search !== "" });
  // The answer is to the last search, which is not the field's text until the typing has paused.
  const answer = search === typed.trim() ? found.data : undefined;
  const players = answer?.data ?? [];
  const named = players.filter(({ name }) => isSameText(name, search));
  const alike = named.length > 0 ? named : players;
  const picked = players.find(({ id }) => id === search) ?? (alike[1] ? undefined : alike[0]);

  const tell = useEffectEvent(onPick);
  const id = typed.trim() === "" ? undefined : (picked?.id ?? null);
  useLayoutEffect(() => tell(id), [id]);

  const doubt = answer && t.say(players.length === 0 ? "nobody" : "several");
  return (
    <>
      <Field
        type="search"
        label={t.say("player")}
        placeholder={t.say("idOrName")}
        hint={picked ? `${t.isolate(picked.name)} (${picked.id})` : doubt}
        // A form is not sent while the text names no one player.
        ref={(input) => input?.setCustomValidity(id === null ? t.say("pickOne") : "")}
        list={list}
        autoComplete="off"
        maxLength={128}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <datalist id={list}>
        {found.data?.data.map(({ id, name }) => (
          <option key={id} value={id} label={name} />
        ))}
      </datalist>
    </>
  );
}
