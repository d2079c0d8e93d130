import { useEffect, useId, type KeyboardEvent, type ReactNode } from "react";
import { Icon } from "./Icon.tsx";
import "./tabs.css";

interface TabsProps<Id extends string> {
  /** What the tabs choose between, for a screen reader. */
  label: string;
  tabs: readonly { id: Id; label: string; icon?: string; badge?: ReactNode }[];
  value: Id;
  onChange: (id: Id) => void;
  /** The chosen tab's content. */
  children?: ReactNode;
}

function middleOf(element: Element): number {
  const { left, right } = element.getBoundingClientRect();
  return (left + right) / 2;
}

export function Tabs<Id extends string>(props: TabsProps<Id>): ReactNode {
  const { label, tabs, value, onChange, children } = props;
  const prefix = useId();
  // A link may choose a tab beyond the edge of a phone. Only the row scrolls, never the page.
  useEffect(() => {
    const tab = document.getElementById(prefix + value);
    const row = tab?.parentElement;
    if (tab && row) row.scrollBy(middleOf(tab) - middleOf(row), 0);
  }, [prefix, value]);

  function move(event: KeyboardEvent<HTMLElement>): void {
    const at = tabs.findIndex(({ id }) => id === value);
    const right = document.dir === "rtl" ? -1 : 1;
    const to = { ArrowRight: at + right, ArrowLeft: at - right, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onChange(tab.id);
    document.getElementById(prefix + tab.id)?.focus();
  }

  return (
    <>
      <div className="tabs" role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            type="button"
            role="tab"
            aria-selected={tab.id === value}
            tabIndex={tab.id === value ? 0 : -1}
            onClick={() => onChange(tab.id)}
          >
            {tab.icon && <Icon name={tab.icon} />}
            {tab.label}
            {tab.badge !== undefined && <small>{tab.badge}</small>}
          </button>
        ))}
      </div>
      {children && (
        <div className="stack" role="tabpanel" aria-labelledby={prefix + value}>
          {children}
        </div>
      )}
    </>
  );
}
