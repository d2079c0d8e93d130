import type { ReactNode } from "react";
import type { PagedList, Reading } from "../api/reads.ts";
import { useExplain } from "../api/refusals.ts";
import { useStrings } from "../i18n/words.ts";
import { strings } from "../strings.ts";
import { Button } from "./Button.tsx";
import { Medallion } from "./Icon.tsx";
import "./states.css";

export function Loading(): ReactNode {
  return (
    <div className="state state-loading" role="status">
      <span className="state-spinner" />
      {useStrings(strings).say("loading")}
    </div>
  );
}

export function Empty(props: { icon: string; title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="state">
      <Medallion icon={props.icon} size={84} dim />
      <strong>{props.title}</strong>
      {props.children}
    </div>
  );
}

export function Refused({ error, retry }: { error: unknown; retry: () => unknown }): ReactNode {
  const t = useStrings(strings);
  return (
    <div className="state" role="alert">
      <img src="/crest.svg" alt="" width={72} height={72} />
      <strong>{useExplain()(error)}</strong>
      <Button onClick={retry}>{t.say("retry")}</Button>
    </div>
  );
}

/** Draws a read's data, or else that it is loading or was refused. */
export function Loaded<T>(props: { of: Reading<T>; children: (data: T) => ReactNode }): ReactNode {
  const { data, error, refetch } = props.of;
  if (data !== undefined) return props.children(data);
  return error ? <Refused error={error} retry={refetch} /> : <Loading />;
}

export function ShowMore({ list }: { list: PagedList<unknown> }): ReactNode {
  const t = useStrings(strings);
  if (!list.hasMore) return null;
  return (
    <Button className="show-more" pending={list.loadingMore} onClick={list.loadMore}>
      {t.say(list.error ? "retry" : "more")}
    </Button>
  );
}
