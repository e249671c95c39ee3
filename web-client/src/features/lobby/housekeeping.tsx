import { useState } from "preact/hooks";
import { api } from "../../net/api";
import type { LobbyListing } from "../../net/protocol";
import { TextField } from "../../ui/fields";
import { Button, Form } from "../../ui/form";
import { Summary } from "./campaign-summary";

type Props = { listing: LobbyListing; changed(): void };

export function Housekeeping({ listing, changed }: Props) {
  const { campaign, organiser, practice, window } = listing;
  const [name, setName] = useState<string>();
  const owns = organiser || practice;
  const rename = async () => {
    await api.renameCampaign(campaign, { name: name ?? listing.name });
    changed();
  };
  const stillRuns = window === "ended" ? "" : " It goes on, you keep your place in it, and its notices still come.";
  return (
    <details>
      <summary>{organiser ? "Rename, hide or delete" : practice ? "Rename or hide" : "Hide"}</summary>
      {owns && (
        <Form submit="Rename" onSubmit={rename} receipt="Renamed.">
          <TextField label="New name" value={name ?? listing.name} onChange={setName} />
        </Form>
      )}
      <div class="row">
        <Button
          label="Hide from my home page"
          confirm={`It will move to “Hidden campaigns”, for you alone.${stillRuns}`}
          onPress={() => api.hideCampaign(campaign).then(changed)}
        />
        {organiser && (
          <Button
            label="Delete the campaign"
            confirm="The campaign, its log and its invitations will be gone for good. If others have sat in it, the club must vote instead."
            onPress={() => api.deleteCampaign(campaign).then(changed)}
          />
        )}
      </div>
    </details>
  );
}

export const HiddenCampaigns = ({ listings, changed }: { listings: LobbyListing[]; changed(): void }) =>
  listings.length > 0 ? (
    <details>
      <summary>Hidden campaigns ({listings.length})</summary>
      {listings.map((listing) => (
        <article key={listing.campaign} class="item" aria-label={listing.name}>
          <h3>{listing.name}</h3>
          <Summary listing={listing} />
          <div class="row">
            <Button label="Show again" onPress={() => api.showCampaign(listing.campaign).then(changed)} />
          </div>
        </article>
      ))}
    </details>
  ) : null;
