import type { ReactNode } from "react";
import { Icon, useTranslator, type Reply } from "guildhall/web";
import "./symbols.css";

export type SlotSymbol = Reply<"POST /v1/players/{id}/slots">["result"]["reels"][number];

const LOOKS: Record<SlotSymbol, { icon: string; color: string }> = {
  diamond: { icon: "cut-diamond", color: "#14a3d6" },
  star: { icon: "round-star", color: "#9a4de0" },
  cookie: { icon: "cookie", color: "#b06a2c" },
  cherry: { icon: "cherry", color: "#dc2640" },
  lemon: { icon: "lemon", color: "#e0ae00" },
};
export const BAND = Object.keys(LOOKS) as SlotSymbol[];

export const Picture = ({ symbol }: { symbol: SlotSymbol }): ReactNode => (
  <Icon name={LOOKS[symbol].icon} color={LOOKS[symbol].color} />
);

/** The reels of a past round, from words such as `star star lemon`. */
export function PastRound({ detail }: { detail: string }): ReactNode {
  const t = useTranslator();
  const reels = detail.split(" ") as SlotSymbol[];
  const label = t.list(reels.map((id) => t.name("symbol", id)));
  return (
    <span className="slots-shown" role="img" aria-label={label}>
      {reels.map((symbol, place) => (
        <Picture key={place} symbol={symbol} />
      ))}
    </span>
  );
}
