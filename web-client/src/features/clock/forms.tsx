import { type ActionProps, useCommand } from "../../game/action";
import { Collapsible } from "../../game/collapsible";
import type { Pacing } from "../../net/protocol";
import { Form } from "../../ui/form";
import { inWords, listed } from "../../ui/format";
import { Facts, Lines } from "../../ui/layout";
import { timeOfDay } from "../../ui/time-field";
import { LengthField, lengthInWords } from "./length-field";
import { hasDeadlines, localPacing, PacingFields, paces, timedWindows } from "./pacing-fields";

export function PaceFacts({ pacing }: { pacing: Pacing }) {
  const { pace, minutes, time_zone, quiet_days, club_night } = pacing;
  if (!hasDeadlines(pacing)) return <p>There are no deadlines.</p>;
  const chosen = paces.find(({ value }) => value === pace);
  const lengths = timedWindows.flatMap((window) => {
    const length = minutes?.[window];
    return length ? [`${inWords(window)}: ${lengthInWords(length)}`] : [];
  });
  return (
    <Facts
      facts={[
        ["Pace", `${chosen?.label}. ${chosen?.meaning}`],
        ["Except for", lengths.length > 0 && <Lines key="lengths" lines={lengths} />],
        ["Quiet days", listed(quiet_days.map(inWords))],
        ["Club night", club_night && `${inWords(club_night.day)} at ${timeOfDay(club_night.begins)}`],
        ["Club’s time zone", time_zone.replaceAll("_", " ")],
      ]}
    />
  );
}

export function SetPacing({ action }: ActionProps<"set_pacing">) {
  const { pacing } = action.suggestion;
  const { time_zone } = pacing;
  const neverChosen = time_zone === "UTC" && !hasDeadlines(pacing);
  const { command, edit, send } = useCommand(action.suggestion, {
    pacing: { ...pacing, time_zone: neverChosen ? localPacing.time_zone : time_zone },
  });
  return (
    <Collapsible action={action}>
      <Form submit="Keep this pace" subject={command} receipt="The pace is set." onSubmit={send}>
        <PacingFields value={command.pacing} onChange={(changed) => edit({ pacing: changed })} />
        <p class="quiet">
          A change that bears on the open window starts its time afresh. One that makes it shorter cancels any
          extension.
        </p>
      </Form>
    </Collapsible>
  );
}

export function Extend({ action }: ActionProps<"extend">) {
  const { command, edit, send } = useCommand(action.suggestion, { minutes: 0 });
  const length = lengthInWords(command.minutes);
  return (
    <Collapsible action={action}>
      <Form
        submit="Extend it"
        subject={command}
        confirm={`Put the deadline back by ${length}?`}
        receipt="Extended."
        onSubmit={send}
      >
        <LengthField
          required
          label="Extend by"
          value={command.minutes || undefined}
          onChange={(minutes = 0) => edit({ minutes })}
        />
      </Form>
    </Collapsible>
  );
}
