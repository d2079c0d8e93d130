import type { ComponentProps, ReactNode } from "react";
import type { PagedList } from "../api/reads.ts";
import { Loaded, ShowMore } from "../index.ts";
import { Table } from "./Table.tsx";

type PagedProps<Row> = Omit<ComponentProps<typeof Table<Row>>, "rows" | "keyOf"> & {
  list: PagedList<Row>;
};

/** A `Table` of a list that comes a page at a time, with its loading and refused states. */
export function PagedTable<Row extends { id: string | number }>(props: PagedProps<Row>): ReactNode {
  const { list, ...table } = props;
  return (
    <>
      <Loaded of={list}>{(rows) => <Table rows={rows} keyOf={({ id }) => id} {...table} />}</Loaded>
      <ShowMore list={list} />
    </>
  );
}
