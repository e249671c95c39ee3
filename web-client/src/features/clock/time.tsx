import { useEffect, useState } from "preact/hooks";

const dayAndHour = new Intl.DateTimeFormat("en-GB", {
  weekday: "long",
  day: "numeric",
  month: "long",
  hour: "2-digit",
  minute: "2-digit",
  timeZoneName: "short",
});

const relative = new Intl.RelativeTimeFormat("en-GB");

const redrawMs = 15_000;

function fromNow(date: Date) {
  const minutes = Math.round((date.getTime() - Date.now()) / 60_000);
  if (minutes < 1) return "any moment now";
  if (minutes < 120) return relative.format(minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours <= 48 ? relative.format(hours, "hour") : relative.format(Math.round(hours / 24), "day");
}

/** A time to come, in seconds since 1970, as the reader's own clock will show it. */
export function When({ at }: { at: number }) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), redrawMs);
    return () => clearInterval(timer);
  }, []);
  const date = new Date(at * 1000);
  return (
    <time dateTime={date.toISOString()}>
      {dayAndHour.format(date)} <strong class="nowrap">({fromNow(date)})</strong>
    </time>
  );
}

/** As a field for a date and a time holds it. */
export const localText = (date: Date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
