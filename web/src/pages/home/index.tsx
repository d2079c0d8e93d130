import type { ReactNode } from "react";
import { PageHeader, useMe } from "../../kit/index.ts";

export default function Home(): ReactNode {
  return <PageHeader icon="medieval-gate" title={useMe().name} />;
}
