import { useEffect, type ReactNode } from "react";
import { FeatureButton, Icon, Medallion, Money, Panel, playSound, useCommand } from "guildhall/web";
import { useMe, useStrings, useTranslator } from "guildhall/web";
import { ACTION_LOOKS, ROLE_LOOKS } from "../rules/looks.ts";
import { PRACTICE, CHANGES_CAREER, useEnter } from "./Challenge.tsx";
import type { Career, Encounter, Member } from "./game.ts";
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

/** What a win paid the player, besides their own commitment. */
function Winnings({ me: { bounty, xp } }: { me: Member }): ReactNode {
  const words = useTranslator();
  return (
    <p className="row">
      {bounty > 0 && <Money amount={bounty} currency="cookies" signed />}
      {xp > 0 && <strong>{words.say("strike.xp", { xp })}</strong>}
    </p>
  );
}

interface OutcomeProps {
  encounter: Encounter;
  me?: Member;
  career: Career;
}

function FightAgain({ encounter, me, career }: Required<OutcomeProps>): ReactNode {
  const words = useTranslator();
  const rematch = useCommand("POST /v1/players/{id}/strikes/{encounter}/rematch", CHANGES_CAREER);
  const practice = useCommand(PRACTICE, CHANGES_CAREER);
  const enter = useEnter();
  const { commitment } = career.rules;
  const send = (): Promise<{ result: Encounter } | undefined> =>
    encounter.practice
      ? practice.send({ boss: encounter.boss, role: me.role })
      : rematch.send({ encounter: encounter.id, maxPrice: commitment });
  return (
    <FeatureButton
      feature="strike"
      variant="primary"
      pending={rematch.pending || practice.pending}
      onClick={() => send().then(enter)}
    >
      {words.say("strike.again")}
      {!encounter.practice && <Money amount={commitment} currency="cookies" />}
    </FeatureButton>
  );
}

export function Outcome({ encounter, me, career }: OutcomeProps): ReactNode {
  const words = useTranslator();
  const { status, practice } = encounter;
  useEffect(() => playSound(status === "won" ? "fanfare" : "lose"), [status]);
  return (
    <div className="strike-outcome" role="status">
      <h2 className={status === "won" ? "gilded" : undefined}>{words.say(`strike.${status}`)}</h2>
      {!practice && <p>{words.say("strike.fate", { status })}</p>}
      {me && !practice && status === "won" && <Winnings me={me} />}
      {me && <FightAgain encounter={encounter} me={me} career={career} />}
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
