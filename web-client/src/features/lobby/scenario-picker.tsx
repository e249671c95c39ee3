import { useId } from "preact/hooks";
import type { LobbyScenarioListing } from "../../net/protocol";
import { ScenarioCard, ScenarioCards } from "./scenario-card";

type Props = {
  listings: LobbyScenarioListing[];
  recommended?: { listing?: LobbyScenarioListing; members: number };
  value?: LobbyScenarioListing;
  onChange(listing: LobbyScenarioListing): void;
};

export function ScenarioPicker({ listings, recommended, value, onChange }: Props) {
  const name = useId();
  return (
    <fieldset>
      <legend>Scenario</legend>
      <ScenarioCards>
        {listings.map((listing) => (
          <ScenarioCard
            key={listing.id}
            listing={listing}
            tag={listing === recommended?.listing ? `Recommended for ${recommended.members}` : undefined}
          >
            <label class="check">
              <input type="radio" name={name} checked={listing === value} onChange={() => onChange(listing)} />
              Play this<span class="visually-hidden">: {listing.name}</span>
            </label>
          </ScenarioCard>
        ))}
      </ScenarioCards>
    </fieldset>
  );
}
