import { useEffect, useEffectEvent, useId, useState, type ReactNode } from "react";
import { Field, useRead, useSearch, useStrings } from "../../../kit/index.ts";
import { strings } from "../strings.ts";

interface PlayerFieldProps {
  /** Hears the player whom the text names: by id, or by a name that only one has. */
  onPick: (id: string | undefined) => void;
}

export function PlayerField({ onPick }: PlayerFieldProps): ReactNode {
  const t = useStrings(strings);
  const list = useId();
  const [typed, setTyped] = useState("");
  const search = useSearch(typed);
  const found = useRead("GET /v1/staff/players", { search, limit: 8 }, { enabled: search !== "" });
  const players = found.data?.data ?? [];
  const named = players.filter(({ name }) => name.toLowerCase() === search.toLowerCase());
  const alike = named.length > 0 ? named : players;
  const picked = players.find(({ id }) => id === search) ?? (alike[1] ? undefined : alike[0]);

  const tell = useEffectEvent(onPick);
  useEffect(() => tell(picked?.id), [picked?.id]);

  const doubt = found.data && t.say(players.length === 0 ? "nobody" : "several");
  return (
    <>
      <Field
        type="search"
        label={t.say("player")}
        placeholder={t.say("idOrName")}
        hint={picked ? `${t.isolate(picked.name)} (${picked.id})` : doubt}
        list={list}
        autoComplete="off"
        maxLength={128}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <datalist id={list}>
        {players.map(({ id, name }) => (
          <option key={id} value={id} label={name} />
        ))}
      </datalist>
    </>
  );
}
