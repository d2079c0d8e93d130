import type { ReactNode } from "react";
import { useMay } from "guildhall/web";
import { Items } from "./Items.tsx";
import { Offers } from "./Offers.tsx";
import { Prizes } from "./Prizes.tsx";

export default function ShopSection(): ReactNode {
  const isAdmin = useMay()("admin");
  return (
    <div className="stack">
      <Prizes />
      <Offers isAdmin={isAdmin} />
      {isAdmin && <Items />}
    </div>
  );
}
