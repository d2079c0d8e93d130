// The two kinds of table that have no stake.
import { useState, type ReactNode } from "react";
import { FeatureButton, Field, Form, LinkButton, Panel } from "guildhall/web";
import { useCommand, useStrings } from "guildhall/web";
import { STRENGTHS, type Strength } from "../rules/leagues.ts";
import { FULL_MATCH, TARGETS } from "../rules/match.ts";
import { PLAYERS, type Players } from "../rules/seats.ts";
import { Choice } from "./Choice.tsx";
import { strings } from "./strings.ts";
import type { Seating } from "./whereabouts.ts";

export type Target = (typeof TARGETS)[number];

export function PlayersChoice(props: {
  value: Players;
  onChange: (players: Players) => void;
}): ReactNode {
  const t = useStrings(strings);
  return (
    <Choice
      label={t.say("players")}
      options={PLAYERS}
      nameOf={(players) => t.say("playersOf", { players })}
      {...props}
    />
  );
}

/** What both kinds of table ask, and the choices that set it. */
function useTerms(): [{ target: Target; players: Players }, ReactNode] {
  const t = useStrings(strings);
  const [target, setTarget] = useState<Target>(FULL_MATCH);
  const [players, setPlayers] = useState<Players>(4);
  const choices = (
    <>
      <PlayersChoice value={players} onChange={setPlayers} />
      <Choice
        label={t.say("points")}
        options={TARGETS}
        value={target}
        nameOf={(points) => t.number(points)}
        onChange={setTarget}
      />
    </>
  );
  return [{ target, players }, choices];
}

export function WithFriends({ hear }: Pick<Seating, "hear">): ReactNode {
  const t = useStrings(strings);
  const [terms, choices] = useTerms();
  const open = useCommand("POST /v1/players/{id}/hokm/tables", { announced: true });
  const join = useCommand("POST /v1/players/{id}/hokm/joins", { quiet: true, announced: true });
  return (
    <Panel title={t.say("friends")} icon="three-friends" color="#ff7ac2">
      <div className="stack">
        <p className="dim">{t.say("friendsText")}</p>
        {choices}
        <FeatureButton
          feature="hokm"
          pending={open.pending}
          onClick={async () => hear((await open.send({ mode: "private", ...terms }))?.result)}
        >
          {t.say("open")}
        </FeatureButton>
        <Form
          refusal={join.refusal}
          onSubmit={async (valueOf) =>
            hear((await join.send({ code: valueOf("code").trim() }))?.result)
          }
        >
          <div className="hokm-join">
            <Field
              label={t.say("code")}
              name="code"
              dir="ltr"
              required
              maxLength={12}
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
            />
            <FeatureButton feature="hokm" type="submit" pending={join.pending}>
              {t.say("join")}
            </FeatureButton>
          </div>
        </Form>
      </div>
    </Panel>
  );
}

export function AgainstComputer({ hear }: Pick<Seating, "hear">): ReactNode {
  const t = useStrings(strings);
  const [terms, choices] = useTerms();
  const [strength, setStrength] = useState<Strength>("ordinary");
  const open = useCommand("POST /v1/players/{id}/hokm/tables", { announced: true });
  return (
    <Panel title={t.say("computer")} icon="vintage-robot" color="#4be8e8">
      <div className="stack">
        <Choice
          label={t.say("strength")}
          options={STRENGTHS}
          value={strength}
          nameOf={(id) => t.name("strength", id)}
          onChange={setStrength}
        />
        {choices}
        <FeatureButton
          feature="hokm"
          pending={open.pending}
          onClick={async () =>
            hear((await open.send({ mode: "computer", ...terms, strength }))?.result)
          }
        >
          {t.say("start")}
        </FeatureButton>
        <LinkButton href="/hokm/offline" variant="ghost">
          {t.say("offline")}
        </LinkButton>
      </div>
    </Panel>
  );
}
