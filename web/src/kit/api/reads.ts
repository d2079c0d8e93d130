import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";
import type { Input, Reply } from "../../../../src/sdk/client/index.ts";
import { cache, keyOf, type ReadRoute } from "./cache.ts";
import { api } from "./session.ts";

export interface ReadOptions {
  /** Fills `{id}`. The default is the signed-in player. */
  player?: string;
  enabled?: boolean;
  /** Milliseconds between fetches, for what changes often and with no notice. */
  refetchInterval?: number;
  /** Shows the last input's data while the next one's loads. */
  keepPrevious?: boolean;
}

/** What `<Loaded>` needs to know of a read. */
export interface Reading<T> {
  data: T | undefined;
  error: Error | null;
  refetch: () => unknown;
}

export interface Read<T> extends Reading<T> {
  refetch: (options?: { cancelRefetch?: boolean }) => unknown;
  isFetching: boolean;
  /** With `keepPrevious`, whether `data` is still the last input's. */
  isPlaceholderData: boolean;
  /** False while `data` may be left from an earlier visit to the page. */
  isFetchedAfterMount: boolean;
}

/** Reads under this stand on every page, as a count does, so freshness.ts fetches them less often. */
export const InBackground = createContext(false);

export function useRead<R extends ReadRoute>(
  route: R,
  input: Input<R>,
  { player, keepPrevious, ...options }: ReadOptions = {},
): Read<Reply<R>> {
  return useQuery({
    queryKey: keyOf(route, input, player),
    queryFn: () => api.call(route, input, { player }),
    meta: { inBackground: use(InBackground) },
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    ...options,
  });
}

/** Puts in the cache what a command's reply has already told, which saves a request. */
export function setRead<R extends ReadRoute>(route: R, input: Input<R>, reply: Reply<R>): void {
  cache.setQueryData<unknown>(keyOf(route, input), reply);
}

interface Page<Row> {
  data: Row[];
  next: string | null;
}
type PagedRoute = { [R in ReadRoute]: Reply<R> extends Page<unknown> ? R : never }[ReadRoute];
export type RowOf<R extends PagedRoute> = Reply<R> extends Page<infer Row> ? Row : never;

const fetchPage = <R extends PagedRoute>(
  route: R,
  input: Input<R>,
  player: string | undefined,
  cursor: string | undefined,
): Promise<Page<RowOf<R>>> => api.call(route, { ...input, cursor }, { player }) as never;

export interface PagedList<Row> extends Reading<Row[]> {
  hasMore: boolean;
  loadingMore: boolean;
  loadMore: () => void;
}

/** A long list, a page at a time. `<ShowMore>` draws its button. */
export function usePaged<R extends PagedRoute>(
  route: R,
  input: Input<R>,
  { player, ...options }: Omit<ReadOptions, "keepPrevious"> = {},
): PagedList<RowOf<R>> & { lastPage: Reply<R> | undefined } {
  const list = useInfiniteQuery({
    queryKey: [...keyOf(route, input, player), "paged"],
    queryFn: ({ pageParam }) => fetchPage(route, input, player, pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    ...options,
  });
  return {
    data: list.data?.pages.flatMap(({ data }) => data),
    error: list.error,
    refetch: list.refetch,
    lastPage: list.data?.pages.at(-1) as Reply<R> | undefined,
    hasMore: list.hasNextPage,
    loadingMore: list.isFetchingNextPage,
    loadMore: () => void list.fetchNextPage(),
  };
}

/** Every page of a list that content bounds, such as the catalog. */
export function useAll<R extends PagedRoute>(
  route: R,
  input: Input<R>,
  { player, ...options }: Omit<ReadOptions, "keepPrevious"> = {},
): Read<RowOf<R>[]> {
  return useQuery({
    queryKey: [...keyOf(route, input, player), "all"],
    async queryFn() {
      const rows: RowOf<R>[] = [];
      let cursor: string | undefined;
      do {
        const { data, next } = await fetchPage(route, input, player, cursor);
        rows.push(...data);
        cursor = next ?? undefined;
      } while (cursor);
      return rows;
    },
    meta: { inBackground: use(InBackground) },
    ...options,
  });
}
