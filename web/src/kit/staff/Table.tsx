import type { Key, ReactNode } from "react";
import { Empty, useStrings } from "../index.ts";
import { strings } from "./strings.ts";
import "./table.css";

export interface Column<Row> {
  /** Left out for a last column of buttons. */
  title?: string;
  cell: (row: Row) => ReactNode;
  /** Numbers stand at the end of their cell. */
  numeric?: boolean;
}

interface TableProps<Row> {
  /** What it lists, for a screen reader. */
  label: string;
  rows: readonly Row[];
  keyOf: (row: Row) => Key;
  /** `false` stands for a column that this reader does not get. */
  columns: readonly (Column<Row> | false)[];
  /** What to say when there is no row. */
  empty: string;
}

/** A table where there is room. Where there is not, each row is a card headed by its first cell. */
export function Table<Row>({ label, rows, keyOf, empty, ...props }: TableProps<Row>): ReactNode {
  const t = useStrings(strings);
  const columns = props.columns.filter((column) => column !== false);
  if (rows.length === 0) return <Empty icon="scroll-unfurled" title={empty} />;
  return (
    <div className="staff-table">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ title, numeric }, index) => (
              <th key={index} scope="col" data-numeric={numeric}>
                {title ?? <span className="visually-hidden">{t.say("actions")}</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ title, numeric, cell }, index) => (
                <td key={index} data-title={title} data-numeric={numeric}>
                  <div>{cell(row)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
