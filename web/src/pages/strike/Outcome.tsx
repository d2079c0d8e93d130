import { useEffect, type ReactNode } from "react";
import { ACTION_LOOKS, ROLE_LOOKS } from "../../../../src/features/strike/rules/looks.ts";
import {
  Button,
  Icon,
  Medallion,
  Money,
  Panel,
  playSound,
  useMe,
  useStrings,
  useTranslator,
} from "../../kit/index.ts";
import { useSetOut } from "./Challenge.tsx";
import type { Encounter, Member } from "./game.ts";
import { strings } from "./strings.ts";

const COLUMNS = ["damage", "healing", "guards", "raised"] as const;

type Column = (typeof COLUMNS)[number];

const ACTION_OF = {
  damage: "strike",
  healing: "heal",
  guards: "defend",
  raised: "revive",
} as const;

const rankedBy = (party: Member[], column: Column): Member[] =>
  [...party].sort((a, b) => b.deeds[column] - a.deeds[column]);

/** Who did the most of each deed. */
function Honours({ party }: { party: Member[] }): ReactNode {
  const t = useStrings(strings);
  return (
    <ul className="strike-honours">
      {COLUMNS.map((column) => {
        const [best] = rankedBy(party, column);
        if (!best?.deeds[column]) return null;
        const { icon, color } = ACTION_LOOKS[ACTION_OF[column]];
        return (
          <li key={column}>
            <Medallion icon={icon} color={color} size={44} />
            <bdi>{best.name}</bdi>
            <small className="dim">
              {t.say(column)} {t.number(best.deeds[column])}
            </small>
          </li>
        );
      })}
    </ul>
  );
}

export function Outcome({ encounter, me }: { encounter: Encounter; me?: Member }): ReactNode {
  const words = useTranslator();
  const { status, practice, boss } = encounter;
  const again = useSetOut(practice);
  useEffect(() => playSound(status === "won" ? "fanfare" : "lose"), [status]);
  return (
    <div className="strike-outcome" role="status">
      <h2 className={status === "won" ? "gilded" : undefined}>{words.say(`strike.${status}`)}</h2>
      {!practice && <p>{words.say("strike.fate", { status })}</p>}
      {me && me.bounty > 0 && <Money amount={me.bounty} currency="cookies" signed />}
      {me && (
        <Button variant="primary" pending={again.pending} onClick={() => again.go(boss, me.role)}>
          {words.say("strike.again")}
          {!practice && <Money amount={me.committed} currency="cookies" />}
        </Button>
      )}
      <Honours party={encounter.party} />
    </div>
  );
}

export function Deeds({ party }: { party: Member[] }): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  const best = (column: Column): number => Math.max(1, ...party.map(({ deeds }) => deeds[column]));
  return (
    <Panel title={t.say("deeds")} icon="podium-winner">
      <table className="strike-deeds">
        <thead>
          <tr>
            {(["who", ...COLUMNS] as const).map((column) => (
              <th key={column}>{t.say(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rankedBy(party, "damage").map(({ id, name, role, deeds }) => (
            <tr key={id} data-own={id === me.id}>
              <th scope="row">
                <Icon name={ROLE_LOOKS[role].icon} color={ROLE_LOOKS[role].color} />{" "}
                <bdi>{name}</bdi>
              </th>
              {COLUMNS.map((column) => (
                <td key={column} data-best={deeds[column] === best(column)}>
                  {t.number(deeds[column])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
