import type { ReactNode } from "react";
import { useParams } from "wouter";
import { Loaded, useRead } from "guildhall/web";
import { Battle } from "./Battle.tsx";
import { CAREER } from "./game.ts";
import { Lobby } from "./Lobby.tsx";
import "./stage.css";

export default function Strike(): ReactNode {
  const { encounter } = useParams();
  return (
    <Loaded of={useRead(CAREER, {})}>
      {(career) =>
        encounter ? (
          <Battle key={encounter} id={encounter} career={career} />
        ) : (
          <Lobby career={career} />
        )
      }
    </Loaded>
  );
}
