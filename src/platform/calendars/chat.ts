import { chatCommand, layout, paging, param, Refusal } from "guildhall/sdk";
import type { Chat, Draft } from "guildhall/sdk";
import { claimCalendar, readCalendars, type CalendarView } from "./operations.ts";

const DAYS_SHOWN = 7;
const params = {
  calendar: param.optional(param.choice(({ content }) => content.calendars.values())),
};

/** It shows the calendar that was named, or else the first that can be claimed. */
async function choose(chat: Chat, id?: string): Promise<[CalendarView, CalendarView[]]> {
  const all = await paging.allRows((cursor) => chat.call(readCalendars, { cursor }));
  const chosen = all.find((each) => (id ? each.id === id : each.status === "ready")) ?? all[0];
  if (!chosen) throw new Refusal("no_calendars");
  return [chosen, all];
}

async function draw(chat: Chat, wanted?: string, news?: string): Promise<Draft> {
  const { t, now } = chat;
  const [calendar, all] = await choose(chat, wanted);
  const { id, name, icon, days, status, claimedDays, dayEndsAt } = calendar;
  const inFocus = status === "ready" ? claimedDays : claimedDays - 1;
  const first = inFocus - (inFocus % DAYS_SHOWN);
  const fields = days.slice(first, first + DAYS_SHOWN).map((gives, offset) => {
    const at = first + offset;
    const mark = at < claimedDays ? "✓ " : at === inFocus ? "★ " : "";
    const value = layout.clip(layout.sayBundle(chat, gives)) || "–";
    return { name: mark + t.say("calendars.day", { day: at + 1 }), value, inline: true };
  });
  const standing = t.say(`calendars.${status}`, { wait: layout.secondsUntil(dayEndsAt, now) });
  const label = t.say("calendars.claim", { day: claimedDays + 1 });
  const others = all
    .filter((each) => each !== calendar)
    .map((each) => ({ label: layout.clip(each.name), command: `calendar ${each.id}` }));
  return {
    icon,
    color: "#f2b846",
    title: layout.clip(name),
    text: [news, standing].filter(Boolean).join("\n"),
    fields,
    footer: days.length > 1 ? t.say(`calendars.${calendar.missed}`) : undefined,
    buttons:
      status === "ready" ? [[{ label, command: `calendar claim ${id}`, style: "primary" }]] : [],
    selects: layout.menu(t.say("feature.calendars"), others),
  };
}

const show = chatCommand({
  name: "calendar",
  aliases: ["تقویم"],
  params,
  run: (chat, { calendar }) => draw(chat, calendar?.id),
});

const claim = chatCommand({
  name: "calendar claim",
  params,
  async run(chat, { calendar }) {
    const [{ id }] = await choose(chat, calendar?.id);
    const { day, gained } = (await chat.call(claimCalendar, { calendar: id })).result;
    const news = [`✓ ${chat.t.say("calendars.day", { day })}`, layout.sayBundle(chat, gained)];
    return draw(chat, id, news.filter(Boolean).join(": "));
  },
});

export const calendarCommands = [show, claim];
