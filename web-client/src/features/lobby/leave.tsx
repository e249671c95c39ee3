import { api } from "../../net/api";
import type { LobbyListing } from "../../net/protocol";
import { Button } from "../../ui/form";

function warningFor({ practice, seat, organiser }: LobbyListing) {
  if (practice) return "This practice campaign will be deleted.";
  const loss = seat === "umpire" ? "You will lose the umpire’s chair" : "A bot will take your seat";
  return `${loss}, and the club will be told. ${organiser ? "You stay the organiser." : "Only a new invitation can bring you back."}`;
}

export const Leave = ({ listing, left }: { listing: LobbyListing; left(): void }) => (
  <Button
    label={listing.practice ? "Delete" : listing.organiser ? "Give up my place" : "Leave"}
    confirm={warningFor(listing)}
    onPress={() => api.leave(listing.campaign).then(left)}
  />
);
