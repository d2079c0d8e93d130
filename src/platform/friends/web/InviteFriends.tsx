import { useState, type ReactNode } from "react";
import { Button, Dialog, Empty, LinkButton, Loaded, useCommand } from "guildhall/web";
import { useFeature, useStrings } from "guildhall/web";
import { PersonRow } from "./PersonRow.tsx";
import { LOOK, onlineFirst, useFriends, type Friend } from "./reads.ts";
import { strings } from "./strings.ts";

interface Destination {
  /** The id of the feature whose `joinable` knows the place. */
  game: string;
  place: string;
}

/** A button that opens the player's friends, to invite them to where the player is. */
export function InviteFriends(destination: Destination): ReactNode {
  const t = useStrings(strings);
  const [isOpen, setOpen] = useState(false);
  if (!useFeature("friends")) return null;
  return (
    <>
      <Button icon={LOOK.icon} onClick={() => setOpen(true)}>
        {t.say("inviteFriends")}
      </Button>
      {isOpen && (
        <Dialog title={t.say("inviteFriends")} icon={LOOK.icon} onClose={() => setOpen(false)}>
          <Guests {...destination} />
        </Dialog>
      )}
    </>
  );
}

function Guests(destination: Destination): ReactNode {
  const t = useStrings(strings);
  return (
    <Loaded of={useFriends()}>
      {(friends) =>
        friends.length === 0 ? (
          <Empty icon={LOOK.icon} title={t.say("noFriends")}>
            <LinkButton href="/friends">{t.say("find")}</LinkButton>
          </Empty>
        ) : (
          <ul className="friends-list">
            {onlineFirst(friends).map((friend) => (
              <Guest key={friend.id} friend={friend} {...destination} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function Guest({ friend, game, place }: Destination & { friend: Friend }): ReactNode {
  const t = useStrings(strings);
  const invite = useCommand("POST /v1/players/{id}/friend-invitations");
  const [isSent, setSent] = useState(false);
  return (
    <PersonRow person={friend} online={friend.online}>
      <Button
        size="small"
        variant={friend.online && !isSent ? "primary" : "secondary"}
        icon={isSent ? "check-mark" : undefined}
        pending={invite.pending}
        disabled={isSent}
        onClick={async () => setSent(!!(await invite.send({ player: friend.id, game, place })))}
      >
        {t.say(isSent ? "invited" : "invite")}
      </Button>
    </PersonRow>
  );
}
