import { useRef, useState, type ReactNode } from "react";
import { Button, Icon, Panel, StaffAction, Tick, toast, useExplain, useRealm } from "guildhall/web";
import { SelectField, useStrings, useTranslator, Warning } from "guildhall/web";
import { IMPORT_LIMIT, IMPORT_LIMIT_MIB as limit } from "../limits.ts";
import { useCheck, type Choices } from "./check.ts";
import { Findings } from "./Findings.tsx";
import { Mapping } from "./Mapping.tsx";
import { Rewards } from "./Rewards.tsx";
import { strings } from "./strings.ts";

/** One file, from its dry run to its import. */
function Trial(props: { file: File; xp: boolean; onBegun: () => void }): ReactNode {
  const { file, xp, onBegun } = props;
  const t = useStrings(strings);
  const words = useTranslator();
  const explain = useExplain();
  const ids = useRealm().currencies.map(({ id }) => id);
  const usual = ids.includes("cookies") ? "cookies" : (ids[0] ?? "");
  const [choices, setChoices] = useState<Choices>({ currency: usual, ...(xp && { xp }) });
  const [guilds, setGuilds] = useState<string[]>([]);
  const [skipBad, setSkipBad] = useState(false);
  const [sizeVault, setSizeVault] = useState(true);
  const { report, error, pending } = useCheck(file, choices);
  const { reading, refusal, repeated, levels, vault } = report ?? {};
  if (refusal?.code === "invalid_import_guild" && guilds.length === 0 && refusal.params.found) {
    setGuilds(String(refusal.params.found).split(", "));
  }
  const failure = error ? explain(error) : refusal && words.refusal(refusal);
  const rewards = (
    <Rewards amounts={report?.rewards} message="rewardsDue">
      {(text) => <p>{text}</p>}
    </Rewards>
  );

  return (
    <>
      {report && <Mapping {...{ report, choices, guilds }} onChange={setChoices} />}
      <p role="status" className="import-status">
        {pending ? t.say("checking") : repeated && t.say("repeated")}
      </p>
      {!pending && failure && <Warning>{failure}</Warning>}
      {!pending && reading && (
        <Findings reading={reading} currency={xp ? undefined : choices.currency} />
      )}
      {!pending && reading && !failure && !repeated && (
        <>
          {rewards}
          {Object.entries(levels ?? {}).map(
            ([kind, count]) =>
              count > 0 && <p key={kind}>{words.say(`import.levels.${kind}`, { count })}</p>,
          )}
          {vault !== undefined && (
            <Tick checked={sizeVault} onChange={() => setSizeVault(!sizeVault)}>
              {t.say("sizeVault", { amount: t.money(vault, choices.currency) })}
            </Tick>
          )}
          {reading.rejected > 0 && (
            <Tick checked={skipBad} onChange={() => setSkipBad(!skipBad)}>
              {t.say("skipBad")}
            </Tick>
          )}
          <StaffAction
            route="POST /v1/staff/imports"
            input={{
              file,
              ...choices,
              badRows: skipBad ? "skip" : "stop",
              ...(vault !== undefined && { sizeVault }),
            }}
            stale={["GET /v1/staff/imports"]}
            title={t.say("start", { count: reading.accounts })}
            icon="cloud-upload"
            variant="primary"
            size="medium"
            disabled={reading.rejected > 0 && !skipBad}
            onDone={(reply) => {
              toast({ tone: "good", title: t.say(reply.repeated ? "repeated" : "begun") });
              onBegun();
            }}
          >
            <p>
              {xp
                ? t.say("startXp")
                : t.say("startText", { amount: t.money(reading.total, choices.currency) })}
            </p>
            {rewards}
          </StaffAction>
        </>
      )}
    </>
  );
}

export function Importer(): ReactNode {
  const t = useStrings(strings);
  const picker = useRef<HTMLInputElement>(null);
  // Counted, so that choosing a file again, after mending it, starts afresh.
  const [{ file, turn }, setChosen] = useState<{ file?: File; turn: number }>({ turn: 0 });
  const [kind, setKind] = useState("balances");
  const xp = kind === "levels";
  const choose = (next?: File): void => setChosen({ file: next, turn: turn + 1 });
  return (
    <Panel
      title={t.say("import")}
      icon="cloud-upload"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        choose(event.dataTransfer.files[0]);
      }}
    >
      <div className="stack">
        <SelectField
          label={t.say("holds")}
          value={kind}
          options={(["balances", "levels"] as const).map((id) => ({ id, name: t.say(id) }))}
          onChange={({ target }) => setKind(target.value)}
        />
        <div className="import-drop">
          <Icon name="scroll-unfurled" />
          <p>
            {file ? <bdi>{file.name}</bdi> : t.say(xp ? "levelsHint" : "importHint", { limit })}
          </p>
          <Button
            size="small"
            variant={file ? "secondary" : "primary"}
            onClick={() => picker.current?.click()}
          >
            {t.say(file ? "another" : "choose")}
          </Button>
        </div>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            choose(target.files?.[0]);
            target.value = "";
          }}
        />
        {file &&
          (file.size > IMPORT_LIMIT ? (
            <Warning>{t.say("tooLarge", { limit })}</Warning>
          ) : (
            <Trial key={`${turn} ${kind}`} xp={xp} file={file} onBegun={choose} />
          ))}
      </div>
    </Panel>
  );
}
