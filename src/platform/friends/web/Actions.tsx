import { useState, type ReactNode } from "react";
import { Button, Dialog, FeatureButton, playSound, Tag, toast } from "guildhall/web";
import { useStrings, useTranslator } from "guildhall/web";
import { LOOK, useChange, type Person } from "./reads.ts";
import { strings } from "./strings.ts";

/** The buttons for what another player is to this one. */
export function Actions({ person }: { person: Person }): ReactNode {
  const t = useStrings(strings);
  const words = useTranslator();
  const add = useChange("PUT /v1/players/{id}/friends/{player}");
  const remove = useChange("DELETE /v1/players/{id}/friends/{player}");
  const unblock = useChange("DELETE /v1/players/{id}/blocks/{player}");
  const [isManaging, setManaging] = useState(false);
  const { id: player, name, relation } = person;

  async function befriend(): Promise<void> {
    if ((await add.send({ player }))?.result.relation !== "friends") return;
    playSound("win");
    toast({ icon: LOOK.icon, title: words.say("friend_list.accepted", { player: name }) });
  }

  if (relation === "self") return <Tag>{t.say("you")}</Tag>;
  if (relation === "blocked") {
    return (
      <Button size="small" pending={unblock.pending} onClick={() => unblock.send({ player })}>
        {t.say("unblock")}
      </Button>
    );
  }
  return (
    <>
      {(relation === "none" || relation === "received") && (
        <FeatureButton
          feature="friends"
          size="small"
          variant="primary"
          pending={add.pending}
          onClick={befriend}
        >
          {t.say(relation === "none" ? "add" : "accept")}
        </FeatureButton>
      )}
      {(relation === "sent" || relation === "received") && (
        <Button size="small" pending={remove.pending} onClick={() => remove.send({ player })}>
          {t.say(relation === "sent" ? "withdraw" : "decline")}
        </Button>
      )}
      <Button
        size="small"
        variant="ghost"
        aria-label={t.say("moreAbout", { player: name })}
        onClick={() => setManaging(true)}
      >
        •••
      </Button>
      {isManaging && <Manage person={person} onClose={() => setManaging(false)} />}
    </>
  );
}

function Manage({ person, onClose }: { person: Person; onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const remove = useChange("DELETE /v1/players/{id}/friends/{player}");
  const block = useChange("PUT /v1/players/{id}/blocks/{player}");
  const input = { player: person.id };
  return (
    <Dialog title={person.name} icon={LOOK.icon} onClose={onClose}>
      {person.relation === "friends" && (
        <Button
          icon="broken-heart"
          pending={remove.pending}
          onClick={async () => (await remove.send(input)) && onClose()}
        >
          {t.say("remove")}
        </Button>
      )}
      <Button
        variant="danger"
        icon="cancel"
        pending={block.pending}
        onClick={async () => (await block.send(input)) && onClose()}
      >
        {t.say("block")}
      </Button>
      <p className="dim">{t.say("blockText")}</p>
    </Dialog>
  );
}
