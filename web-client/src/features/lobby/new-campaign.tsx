import { useState } from "preact/hooks";
import { api } from "../../net/api";
import type { Fog, Pacing, Settings } from "../../net/protocol";
import { optionsFrom, Select } from "../../ui/choices";
import { Check, TextField } from "../../ui/fields";
import { Form } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { NumberField, OptionalNumberField } from "../../ui/number-field";
import { href } from "../../ui/route";
import { rosterStyles } from "../briefing/sheet";
import { localPacing, PacingFields } from "../clock/pacing-fields";
import { keepLink } from "../seats/page";
import { base64Of, ScenarioFile } from "./scenario-file";

const fogs = optionsFrom<Fog>({ hidden: "Hidden: positions are secret", counters: "Counters: positions are public" });

/** Unless it is `wanted`, the form is put away behind a button. */
export function NewCampaign({ wanted }: { wanted: boolean }) {
  const [open, setOpen] = useState(wanted);
  const [name, setName] = useState("");
  const [plays, setPlays] = useState(true);
  const [setUp, setSetUp] = useState(false);
  const [file, setFile] = useState<File>();
  const [settings, setSettings] = useState<Settings>({ months: 48, fog: "hidden", rosters: "sword_and_flame" });
  const [pacing, setPacing] = useState<Pacing>({ ...localPacing, pace: "daily" });
  const set = (change: Partial<Settings>) => setSettings({ ...settings, ...change });
  const create = async () => {
    const scenario = file && (await base64Of(file));
    const { campaign, seats } = await api.createCampaign({
      name,
      settings,
      organiser_plays: plays,
      set_up: setUp,
      scenario,
      pacing,
    });
    for (const seat of seats) keepLink(campaign, seat);
    location.assign(href(setUp ? { campaign } : { roll: campaign }));
  };
  if (!open) {
    return (
      <Panel title="New campaign">
        <button type="button" onClick={() => setOpen(true)}>
          Start a new campaign
        </button>
      </Panel>
    );
  }
  return (
    <Panel title="New campaign">
      <Form submit="Create the campaign" onSubmit={create}>
        <TextField label="Campaign name" value={name} onChange={setName} />
        <div class="pair">
          <NumberField label="Months" min={1} value={settings.months} onChange={(months) => set({ months })} />
          <OptionalNumberField
            label="Members"
            hint="Leave empty for one to each post."
            min={1}
            value={settings.members}
            onChange={(members) => set({ members })}
          />
          <Select label="Native forces" options={fogs} value={settings.fog} onChange={(fog) => set({ fog })} />
          <OptionalNumberField
            label="Spies’ questions a month"
            hint="For each area. Leave empty for no cap."
            value={settings.spies_per_area}
            onChange={(spies_per_area) => set({ spies_per_area })}
          />
          <OptionalNumberField
            label="Extra budget"
            hint="Added to each year’s budget."
            value={settings.extra_budget}
            onChange={(extra_budget) => set({ extra_budget })}
          />
          <Select
            label="Rosters in briefings"
            options={optionsFrom(rosterStyles)}
            value={settings.rosters}
            onChange={(rosters) => set({ rosters })}
          />
        </div>
        <PacingFields value={pacing} onChange={setPacing} />
        <ScenarioFile onChange={setFile} />
        <Check
          label="New units must be paid for"
          value={settings.paid_raising ?? false}
          onChange={(paid_raising) => set({ paid_raising })}
        />
        <Check label="I play too" value={plays} onChange={setPlays} />
        <Check label="Set up a position first" value={setUp} onChange={setSetUp} />
      </Form>
    </Panel>
  );
}
