import { useState } from "preact/hooks";
import type { NoticesFeed } from "../../net/protocol";
import { BackToLobby } from "../../ui/back-to-lobby";
import { Copyable } from "../../ui/copyable";
import { Button, Refused } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { useLoad } from "../../ui/use-load";
import { noticesApi } from "./api";
import { Channels } from "./channels";
import { DevicePanel } from "./device-panel";
import { Preferences } from "./preferences";

function Feed() {
  const { value, refusal } = useLoad(noticesApi.feed, []);
  const [changed, setChanged] = useState<NoticesFeed>();
  const feed = changed ?? value;
  return (
    <Panel title="Calendar feed">
      <p>Your deadlines and club nights, for a calendar to subscribe to. Keep the link to yourself.</p>
      <Refused message={refusal} />
      {feed?.link && <Copyable label="Feed link" text={feed.link} />}
      {feed?.exists && <p class="quiet">Your feed is on. Its link is shown only when it is made.</p>}
      {feed && (
        <div class="row">
          <Button
            label={feed.exists ? "Make a new link" : "Make a link"}
            confirm={feed.exists ? "The old link will stop working." : undefined}
            onPress={() => noticesApi.renewFeed().then(setChanged)}
          />
          {feed.exists && (
            <Button
              label="Turn it off"
              confirm="The link will stop working in every calendar that has it."
              onPress={() => noticesApi.revokeFeed().then(() => setChanged({ exists: false }))}
            />
          )}
        </div>
      )}
    </Panel>
  );
}

export const NoticesPage = () => (
  <>
    <BackToLobby />
    <DevicePanel />
    <Channels title="Being told">
      Choose where to hear from all your campaigns, and what about. Club business, such as a correction or a change of
      player, always goes. No notice holds a secret.
    </Channels>
    <Preferences />
    <Feed />
  </>
);
