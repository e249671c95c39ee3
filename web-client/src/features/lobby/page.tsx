import { SecretsHiddenNote } from "../../game/hide-secrets";
import { api } from "../../net/api";
import type { LobbyAccount, LobbyListing } from "../../net/protocol";
import { Loading, Panel, Tag } from "../../ui/layout";
import { href } from "../../ui/route";
import { seatToken } from "../../ui/seat-token";
import { useLoad, useOnFocus } from "../../ui/use-load";
import { PushOffer } from "../notices/offer";
import { FirstVisit, Practice } from "../practice/practice";
import { Applicants } from "../seats/at-the-door";
import { MyApplications } from "../seats/my-applications";
import { LiveSummary, Summary } from "./campaign-summary";
import { HiddenCampaigns, Housekeeping } from "./housekeeping";
import { Leave } from "./leave";
import { NewCampaignPanel } from "./new-campaign-panel";
import { OneOff } from "./one-off";
import { ProgramToken } from "./program-token";

const mostKeptLive = 6;

const urgency = ({ window, awaited, practice }: LobbyListing) =>
  window === "ended" ? 0 : (practice ? 1 : 3) + Number(awaited);

/** The home page: the despatch box, with a summary of each campaign. */
export function Lobby({ account }: { account: LobbyAccount }) {
  const { value, refusal, reload } = useLoad(api.campaigns, [account.id]);
  const organises = account.owner || account.may_organise;
  useOnFocus(reload);
  const listings = [...(value?.campaigns ?? [])].sort((a, b) => urgency(b) - urgency(a));
  if (account.provisional) return <MyApplications alone />;
  return (
    <>
      <SecretsHiddenNote />
      <div class="columns">
        <div>
          <PushOffer />
          {value && !listings.some(({ practice }) => practice) && <FirstVisit />}
          <Panel title="My campaigns">
            {!value && <Loading what="your campaigns" refusal={refusal} />}
            {value?.campaigns.length === 0 && (
              <p class="quiet">
                None yet. {organises ? "Start a new one." : "Ask an organiser for an invitation link."}
              </p>
            )}
            <MyApplications />
            {listings
              .filter(({ hidden }) => !hidden)
              .map((listing, index) => (
                <Listing key={listing.campaign} listing={listing} live={index < mostKeptLive} changed={reload} />
              ))}
            <HiddenCampaigns listings={listings.filter(({ hidden }) => hidden)} changed={reload} />
          </Panel>
          {organises && value && <NewCampaignPanel wanted={listings.every(({ practice }) => practice)} />}
        </div>
        <div>
          <Practice />
          <OneOff />
          {account.owner && <Owner />}
        </div>
      </div>
    </>
  );
}

const Owner = () => (
  <Panel title="You own this server">
    <a class="button page-link" href={href({ page: "server" })}>
      Its health, accounts and forgotten passwords
    </a>
  </Panel>
);

function Listing({ listing, live, changed }: { listing: LobbyListing; live: boolean; changed(): void }) {
  const { campaign, name, seat } = listing;
  const umpires = seat === "umpire";
  return (
    // Every link here opens the account's own seat, even if this tab has held another by its link.
    <article class="item campaign-summary" aria-label={name} onClickCapture={() => seatToken.forget(campaign)}>
      <header>
        <h3>{name}</h3>
        {umpires && <Tag>You are the umpire</Tag>}
        <a class="button primary" href={href({ campaign })}>
          Open
        </a>
      </header>
      {live && listing.window !== "ended" ? <LiveSummary listing={listing} /> : <Summary listing={listing} />}
      <Applicants campaign={campaign} count={listing.applicants} />
      {listing.spectators && <p class="quiet">Spectators may watch.</p>}
      <div class="row">
        {listing.organiser && (
          <a class="button" href={href({ roll: campaign })}>
            Seats and invitations
          </a>
        )}
        {seat && <Leave listing={listing} left={changed} />}
      </div>
      {seat && !umpires && <ProgramToken campaign={campaign} />}
      <Housekeeping listing={listing} changed={changed} />
    </article>
  );
}
