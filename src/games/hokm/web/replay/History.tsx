import { useState, type ReactNode } from "react";
import { Link, useParams } from "wouter";
import { Empty, LinkButton, Loaded, ShowMore, Tag, useCommand, usePaged } from "guildhall/web";
import { useNotice, refresh, useRead, useStrings } from "guildhall/web";
import type { MatchSummary } from "../../index.ts";
import { ShareButton } from "../ShareButton.tsx";
import { Heading } from "./Heading.tsx";
import { Replayer, START } from "./Replayer.tsx";
import { REVIEW, ReviewPanel } from "./ReviewPanel.tsx";
import { strings } from "./strings.ts";

function Row({ match }: { match: MatchSummary }): ReactNode {
  const t = useStrings(strings);
  const heading = (
    <Heading match={match}>
      {match.sealed && <Tag>{t.say("sealed")}</Tag>}
      {match.review === "done" && <Tag color="#7db8ff">{t.say("reviewed")}</Tag>}
    </Heading>
  );
  return (
    <li>{match.sealed ? heading : <Link href={`/hokm/history/${match.id}`}>{heading}</Link>}</li>
  );
}

function Matches(): ReactNode {
  const t = useStrings(strings);
  const list = usePaged("GET /v1/players/{id}/hokm/matches", { limit: 20 });
  return (
    <Loaded of={list}>
      {(matches) =>
        matches.length === 0 ? (
          <Empty icon="backward-time" title={t.say("empty")}>
            <p>{t.say("emptyText")}</p>
            <LinkButton href="/hokm" variant="primary">
              {t.say("play")}
            </LinkButton>
          </Empty>
        ) : (
          <>
            <ul className="hokm-history">
              {matches.map((match) => (
                <Row key={match.id} match={match} />
              ))}
            </ul>
            <ShowMore list={list} />
          </>
        )
      }
    </Loaded>
  );
}

function OwnMatch({ id }: { id: string }): ReactNode {
  const t = useStrings(strings);
  const [at, setAt] = useState(START);
  const read = useRead("GET /v1/players/{id}/hokm/matches/{match}", { match: id });
  const review = useRead(REVIEW, { match: id }).data;
  const share = useCommand("POST /v1/players/{id}/hokm/matches/{match}/link");
  useNotice("hokm_review", () => refresh(REVIEW));

  async function getPath(): Promise<string | undefined> {
    const reply = await share.send({ match: id });
    return reply && `/hokm/replay/${reply.result.link}`;
  }

  return (
    <>
      <Loaded of={read}>
        {(match) => (
          <div className="hokm-past">
            <div className="stack">
              <Heading match={match} />
              {review && (
                <ReviewPanel id={id} match={match} review={review} at={at} onShow={setAt} />
              )}
            </div>
            <Replayer match={match} at={at} onMove={setAt} reviewed={review?.moves} />
          </div>
        )}
      </Loaded>
      <div className="row">
        <LinkButton href="/hokm/history">{t.say("all")}</LinkButton>
        {read.data?.shareable && (
          <ShareButton label={t.say("link")} pending={share.pending} getPath={getPath} />
        )}
        {read.data?.shareable === false && <small className="dim">{t.say("shareLater")}</small>}
      </div>
    </>
  );
}

/** The player's finished matches, or the one that the address names. */
export function History(): ReactNode {
  const id = useParams().detail;
  return id ? <OwnMatch key={id} id={id} /> : <Matches />;
}
