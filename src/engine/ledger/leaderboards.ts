import { z } from "zod";
import type { Board } from "../content/definitions.ts";
import type { Listing } from "./storage/documents.ts";
import { cutPage, ListCursor, readCursor, type Page, type PageRequest } from "./storage/paging.ts";
import { RANKED, type RangeReads } from "./storage/port.ts";

export interface Standing {
  rank: number;
  subject: string;
  score: number;
}

type Ranking = Pick<Board, "id" | "order">;

/**
 * Lists sort upwards, so a board where highest wins stores negated scores. This converts both ways.
 */
const orient = (board: Ranking, value: number): number =>
  board.order === "highest" ? 0 - value : value;

export const boardList = (board: Ranking, score: number): Listing => [
  RANKED + board.id,
  orient(board, score),
];

/** The cursor carries the count so far, so a deep page costs no more than the first. */
const Cursor = ListCursor.extend({ rank: z.int(), seen: z.int() });

/** Ties share a rank (1, 1, 3), and stand in order of id. */
export async function readStandings(
  reader: RangeReads,
  board: Ranking,
  { limit, cursor }: PageRequest,
): Promise<Page<Standing>> {
  let last = readCursor(Cursor, cursor);
  const rows = await reader.list(boardList(board, 0)[0], last, limit + 1);
  const ranked = rows.map(({ sort, id }) => {
    const seen = (last?.seen ?? 0) + 1;
    return (last = { sort, id, seen, rank: last?.sort === sort ? last.rank : seen });
  });
  const { data, next } = cutPage(ranked, limit, (row) => row);
  return {
    data: data.map(({ rank, id, sort }) => ({ rank, subject: id, score: orient(board, sort) })),
    next,
  };
}

/** In the order, and with the shared ranks, that a board of only these would have. */
export function rankScores(board: Ranking, scores: Omit<Standing, "rank">[]): Standing[] {
  const sorted = scores.toSorted(
    (a, b) => orient(board, a.score) - orient(board, b.score) || (a.subject < b.subject ? -1 : 1),
  );
  let rank = 0;
  return sorted.map((row, at) => {
    if (row.score !== sorted[at - 1]?.score) rank = at + 1;
    return { ...row, rank };
  });
}

export const readRank = async (
  reader: RangeReads,
  board: Ranking,
  score: number,
): Promise<number> => 1 + (await reader.countBefore(...boardList(board, score)));
