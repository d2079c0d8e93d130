import type { ReactNode } from "react";
import { Exporter } from "./Exporter.tsx";
import { Importer } from "./Importer.tsx";
import { PastImports } from "./PastImports.tsx";
import "./import-export.css";

export default function ImportExport(): ReactNode {
  return (
    <>
      <Importer />
      <PastImports />
      <Exporter />
    </>
  );
}
