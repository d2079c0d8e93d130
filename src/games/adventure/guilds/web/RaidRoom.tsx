import type { ReactNode } from "react";
import { Button, Icon, LinkButton, Loaded, Money, Panel, playSound } from "guildhall/web";
import { ProgressBar, tint, useCommand, useRead, useStrings, useTranslator } from "guildhall/web";
import { GameProvider } from "../../web/GameProvider.tsx";
import { CHANGES, type Boss, type Guild, type Own, type Raid } from "./guild.ts";
import { Lair } from "./Lair.tsx";
import { PersonRow } from "./Members.tsx";
import { strings } from "./strings.ts";

export function RaidRoom({
  own,
  guild,
  leads,
}: {
  own: Own;
  guild: Guild;
  leads: boolean;
}): ReactNode {
  const { raid } = guild;
  return (
    <>
      {raid && (
        <GameProvider>
          <Lair key={raid.endsAt} own={own} guild={guild} raid={raid} />
        </GameProvider>
      )}
      {raid?.status !== "running" && <Bosses guild={guild} leads={leads} />}
      {raid && raid.attackers.length > 0 && <Attackers raid={raid} />}
    </>
  );
}

function Attackers({ raid: { attackers, status, boss } }: { raid: Raid }): ReactNode {
  const t = useStrings(strings);
  const most = attackers[0]?.damage ?? 0;
  return (
    <Panel title={t.say("attackers")} icon="crossed-swords">
      <ul className="guild-people">
        {attackers.map(({ damage, attacks, share, ...person }) => (
          <PersonRow
            key={person.id}
            of={person}
            note={
              <>
                <ProgressBar value={damage} max={most} label={person.name} color={boss.color} />
                {t.say("dealt", { damage, attacks })}
              </>
            }
          >
            {status !== "lost" && <Money amount={share} signed />}
          </PersonRow>
        ))}
      </ul>
      {status === "running" && <p className="dim guild-note">{t.say("paidOnWin")}</p>}
    </Panel>
  );
}

function Bosses({ guild, leads }: { guild: Guild; leads: boolean }): ReactNode {
  const t = useStrings(strings);
  const start = useCommand("POST /v1/players/{id}/guild/raids", CHANGES);
  async function raid(boss: string, cost: number): Promise<void> {
    if (!(await start.send({ boss, maxPrice: cost }))) return;
    playSound("hit");
    scrollTo({ top: 0 });
  }
  const offer = ({ id, cost, name }: Boss): ReactNode =>
    cost > guild.bank ? (
      <LinkButton href="/guild/hall" size="small" variant="ghost" icon="locked-chest">
        {t.say("bankLacks", { missing: cost - guild.bank })}
      </LinkButton>
    ) : (
      leads && (
        <Button
          variant="primary"
          size="small"
          pending={start.pending}
          onClick={() => raid(id, cost)}
        >
          {t.say("startRaid")} <span className="visually-hidden">{name}</span>
        </Button>
      )
    );
  return (
    <Loaded of={useRead("GET /v1/guild-rules", {})}>
      {({ bosses, raid: { seconds, attackCooldownSeconds } }) => (
        <Panel
          title={t.say(leads ? "pickBoss" : "leaderPicks")}
          icon="beast-eye"
          className="guild-inline"
        >
          <p className="dim">
            {t.say("raidRules", { length: t.duration(seconds), wait: attackCooldownSeconds })}
          </p>
          <ul className="grid guild-bosses">
            {bosses.map((boss) => (
              <Poster key={boss.id} boss={boss} wins={guild.beaten[boss.id] ?? 0}>
                {offer(boss)}
              </Poster>
            ))}
          </ul>
        </Panel>
      )}
    </Loaded>
  );
}

function Poster({
  boss,
  wins,
  children,
}: {
  boss: Boss;
  wins: number;
  children: ReactNode;
}): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const tricks = Object.entries(boss.effects).map(([effect, amount]) =>
    words.say(`adventure.effect.${effect}`, { amount }),
  );
  const facts = {
    bossHealth: t.number(boss.health),
    cost: <Money amount={boss.cost} />,
    purse: <Money amount={boss.purse} />,
    experience: t.number(boss.xp),
  };
  return (
    <li style={tint(boss.color)}>
      <Icon name={boss.icon} />
      <h3>{boss.name}</h3>
      <small>
        {t.say("bossLevel", { level: boss.level, wins })}
        <span className="dim">{t.list(tricks)}</span>
      </small>
      <dl>
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <dt className="dim">{t.say(label as keyof typeof facts)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {children}
    </li>
  );
}
