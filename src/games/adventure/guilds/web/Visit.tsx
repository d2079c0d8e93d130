import type { ReactNode } from "react";
import { Redirect, useParams } from "wouter";
import { Loaded, useRead } from "guildhall/web";
import { Knock } from "./Gateway.tsx";
import { OWN } from "./guild.ts";
import { Hearth, Trophies } from "./Hearth.tsx";
import { Members } from "./Members.tsx";

/** Another guild's page, as a visitor sees it. */
export default function Visit(): ReactNode {
  const { id = "" } = useParams();
  const own = useRead(OWN, {}).data;
  const visited = useRead("GET /v1/guilds/{guild}", { guild: id });
  if (own?.guild?.id === id) return <Redirect to="/guild" replace />;
  return (
    <Loaded of={visited}>
      {(guild) => (
        <>
          <Hearth guild={guild} />
          {own && !own.guild && <Knock card={guild} own={own} />}
          <Members guild={guild} leads={false} />
          <Trophies guild={guild} />
        </>
      )}
    </Loaded>
  );
}
