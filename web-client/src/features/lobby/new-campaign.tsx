import { useState } from "preact/hooks";
import { api } from "../../net/api";
import type { Fog, LobbyScenarioListing, LobbyScenarios, Pacing, Settings } from "../../net/protocol";
import { fileInBase64, scenarios } from "../../net/scenarios";
import { optionsFrom, Select } from "../../ui/choices";
import { Check, TextField } from "../../ui/fields";
import { Form } from "../../ui/form";
import { Loading } from "../../ui/layout";
import { NumberField, OptionalNumberField } from "../../ui/number-field";
import { href } from "../../ui/route";
import { useLoad } from "../../ui/use-load";
import { rosterStyles } from "../briefing/sheet";
import { localPacing, PacingFields } from "../clock/pacing-fields";
import { keepLink } from "../seats/page";
import { recommendedFor } from "./recommendation";
import { ScenarioFile } from "./scenario-file";
import { ScenarioPicker } from "./scenario-picker";

const fogs = optionsFrom<Fog>({ hidden: "Hidden: positions are secret", counters: "Counters: positions are public" });

type Props = LobbyScenarios & { wanted?: string };

function NewCampaign({ built_in, saved, wanted }: Props) {
  const playable = [...built_in, ...saved.filter(({ outline }) => outline)];
  const named = playable.find(({ id }) => id === wanted);
  const listings = named ? [named] : playable;
  const [chosen, setChosen] = useState(listings[0]);
  const [name, setName] = useState(named?.name ?? "");
  const [plays, setPlays] = useState(true);
  const [setUp, setSetUp] = useState(false);
  const [file, setFile] = useState<File>();
  // Each choice of a card empties the file input, by drawing it afresh.
  const [choices, setChoices] = useState(0);
  const [settings, setSettings] = useState<Settings>({
    months: chosen?.outline?.about?.months ?? 48,
    fog: "hidden",
    rosters: "sword_and_flame",
  });
  const [pacing, setPacing] = useState<Pacing>({ ...localPacing, pace: "daily" });
  const set = (change: Partial<Settings>) => setSettings({ ...settings, ...change });
  const choose = (listing: LobbyScenarioListing) => {
    setChosen(listing);
    setFile(undefined);
    setChoices(choices + 1);
    set({ months: listing.outline?.about?.months ?? settings.months });
  };
  const source = async () => {
    if (file) return { scenario: await fileInBase64(file) };
    return saved.some((each) => each === chosen) ? { saved: chosen?.id } : { built_in: chosen?.id };
  };
  const create = async () => {
    const form = { name, settings, organiser_plays: plays, set_up: setUp, pacing };
    const { campaign, seats } = await api.createCampaign({ ...form, ...(await source()) });
    for (const seat of seats) keepLink(campaign, seat);
    location.assign(href(setUp ? { campaign } : { roll: campaign }));
  };
  const { members } = settings;
  return (
    <Form submit="Create the campaign" onSubmit={create}>
      <TextField label="Campaign name" value={name} onChange={setName} />
      <OptionalNumberField
        label="Members"
        hint="Give the size of your club to have a scenario recommended. Leave empty for one to each post."
        min={1}
        value={members}
        onChange={(members) => set({ members })}
      />
      <ScenarioPicker
        listings={listings}
        recommended={members ? { members, listing: recommendedFor(members, built_in) } : undefined}
        value={file ? undefined : chosen}
        onChange={choose}
      />
      <ScenarioFile key={choices} label="Your own scenario" onChange={setFile} />
      <div class="pair">
        <NumberField label="Months" min={1} value={settings.months} onChange={(months) => set({ months })} />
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
      <Check
        label="New units must be paid for"
        value={settings.paid_raising ?? false}
        onChange={(paid_raising) => set({ paid_raising })}
      />
      <Check label="I play too" value={plays} onChange={setPlays} />
      <Check label="Set up a position first" value={setUp} onChange={setSetUp} />
    </Form>
  );
}

/** `wanted` is the id of the only scenario to offer. */
export function NewCampaignForm({ wanted }: { wanted?: string }) {
  const { value, refusal } = useLoad(scenarios.list, []);
  return value ? <NewCampaign {...value} wanted={wanted} /> : <Loading what="the scenarios" refusal={refusal} />;
}
