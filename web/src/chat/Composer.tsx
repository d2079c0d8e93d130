import { useEffect, useId, useState, type KeyboardEvent, type ReactNode } from "react";
import { Button, useRead, useSettled, useStrings } from "../kit/index.ts";
import type { Conversation } from "./conversation.ts";
import { strings } from "./strings.ts";

const TYPING_PAUSE_MS = 120;

/** The arrows walk the completions while those show, and otherwise what was typed before. */
export function Composer({ conversation }: { conversation: Conversation }): ReactNode {
  const { history, busy, unanswered, type } = conversation;
  const t = useStrings(strings);
  const listId = useId();
  const [text, setText] = useState("");
  const [completing, setCompleting] = useState(false);
  const [picked, setPicked] = useState<string>();

  // What got no answer comes back to be sent again, and goes when it has been.
  const [returned, setReturned] = useState<string>();
  if (returned !== unanswered) {
    setReturned(unanswered);
    if (text === (returned ?? "")) setText(unanswered ?? "");
  }

  const asked = useSettled(completing ? text : "", TYPING_PAUSE_MS);
  const completions = useRead(
    "GET /v1/players/{id}/chat/completions",
    { text: asked },
    { enabled: asked !== "", keepPrevious: true },
  );
  const options = completing && asked !== "" ? (completions.data?.data ?? []) : [];
  const upToDate = asked === text && !completions.isPlaceholderData;
  const active = options.findIndex((option) => option.text === picked);

  useEffect(() => {
    document.getElementById(`${listId}${active}`)?.scrollIntoView({ block: "nearest" });
  }, [listId, active]);

  function write(next: string, offerCompletions: boolean): void {
    setText(next);
    setCompleting(offerCompletions && next !== "");
    setPicked(undefined);
  }
  const accept = (next: string): void => write(next, next.endsWith(" "));

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    const first = upToDate ? options.find((option) => option.text !== text) : undefined;
    const choice = options[active] ?? (key === "Tab" ? first : undefined);

    if (step && options.length > 0) {
      setPicked(
        options.at((active < 0 ? Math.min(step, 0) : active + step) % options.length)?.text,
      );
    } else if (step) {
      const index = history.indexOf(text) - step;
      if (index >= -1 && index < history.length) write(history[index] ?? "", false);
    } else if (choice && (key === "Enter" || (key === "Tab" && !shiftKey))) accept(choice.text);
    else if (key === "Escape" && options.length > 0) setCompleting(false);
    else return;
    event.preventDefault();
  }

  async function submit(): Promise<void> {
    if (busy || text.trim() === "") return;
    write("", false);
    if (!(await type(text.trim()))) setText((since) => since || text);
  }

  return (
    <form
      className="chat-composer"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <ul id={listId} role="listbox" aria-label={t.say("completions")} hidden={!options.length}>
        {options.map((option, index) => (
          <li
            key={option.text}
            id={`${listId}${index}`}
            role="option"
            aria-selected={index === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => accept(option.text)}
          >
            <bdi>{option.label}</bdi>
            <small>{option.description}</small>
          </li>
        ))}
      </ul>
      <input
        className="input"
        role="combobox"
        aria-label={t.say("command")}
        aria-autocomplete="list"
        aria-controls={listId}
        aria-expanded={options.length > 0}
        aria-activedescendant={active < 0 ? undefined : `${listId}${active}`}
        placeholder={t.say("placeholder")}
        dir={text === "" ? undefined : "auto"}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="send"
        maxLength={2000}
        value={text}
        onChange={({ target }) => write(target.value, true)}
        onKeyDown={onKeyDown}
        onBlur={() => setCompleting(false)}
      />
      <Button
        type="submit"
        variant="primary"
        icon="quill-ink"
        aria-label={t.say("send")}
        pending={busy}
      />
    </form>
  );
}
