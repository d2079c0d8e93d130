import type { ReactNode } from "react";
import { Icon, ItemArt } from "guildhall/web";
import "./standard.css";

/** A guild's banner, or a bare cloth. `size` is its height. */
export function Standard(props: { banner: string | null; size: number | string }): ReactNode {
  return (
    <span className="guild-standard" style={{ fontSize: props.size }}>
      {props.banner ? <ItemArt item={props.banner} /> : <Icon name="vertical-banner" />}
    </span>
  );
}
