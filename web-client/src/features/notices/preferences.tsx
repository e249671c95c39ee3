import { useState } from "preact/hooks";
import type { NoticesPreferences } from "../../net/protocol";
import { Check, TextField } from "../../ui/fields";
import { Form, Refused } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { TimeField } from "../../ui/time-field";
import { useLoad } from "../../ui/use-load";
import { noticesApi } from "./api";

const localZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const night = { from: 22 * 60, until: 8 * 60, time_zone: localZone };

function PreferencesForm({ saved }: { saved: NoticesPreferences }) {
  const [preferences, setPreferences] = useState(saved);
  const change = (part: NoticesPreferences) => setPreferences({ ...preferences, ...part });
  const { quiet, discord_id = "", slack_id = "" } = preferences;
  return (
    <Form submit="Save" subject={preferences} receipt="Saved." onSubmit={() => noticesApi.savePreferences(preferences)}>
      <Check
        label="Keep quiet hours"
        value={Boolean(quiet)}
        onChange={(on) => change({ quiet: on ? night : undefined })}
      />
      {quiet && (
        <>
          <div class="row">
            <TimeField label="From" value={quiet.from} onChange={(from) => change({ quiet: { ...quiet, from } })} />
            <TimeField label="Until" value={quiet.until} onChange={(until) => change({ quiet: { ...quiet, until } })} />
          </div>
          <p class="quiet">
            By the clock in {quiet.time_zone}. Notices wait until the end, and then go if they are still true. Deadlines
            do not wait.
          </p>
          {quiet.time_zone !== localZone && (
            <button type="button" onClick={() => change({ quiet: { ...quiet, time_zone: localZone } })}>
              Use the clock in {localZone}
            </button>
          )}
        </>
      )}
      <p>If your club’s Discord or Slack says who is awaited, it mentions you only if you give your ID.</p>
      <TextField
        optional
        label="Discord user ID"
        hint="Turn on Developer Mode in Discord’s advanced settings. Then open your profile and choose Copy User ID."
        value={discord_id}
        onChange={(id) => change({ discord_id: id })}
      />
      <TextField
        optional
        label="Slack member ID"
        hint="Open your profile in Slack, then its menu, and choose Copy member ID."
        value={slack_id}
        onChange={(id) => change({ slack_id: id })}
      />
    </Form>
  );
}

export function Preferences() {
  const { value, refusal } = useLoad(noticesApi.preferences, []);
  return (
    <Panel title="Quiet hours and mentions">
      <Refused message={refusal} />
      {value && <PreferencesForm saved={value} />}
    </Panel>
  );
}
