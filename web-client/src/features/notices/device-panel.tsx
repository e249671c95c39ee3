import { checkPush } from "../../net/push";
import { Button } from "../../ui/form";
import { Panel, Tag } from "../../ui/layout";
import { noticesApi } from "./api";
import { HomeScreenSteps } from "./home-screen";
import { decline, forgetPushes, type PushState, turnOn, usePushState } from "./this-device";

const explanations: Record<Exclude<PushState, "needs_home_screen">, string> = {
  on: "This device is told, until you sign out of it. Choose what about in the list below.",
  off: "Be told here when it is your move, and vote from the notice itself. There is nothing to install.",
  blocked: "This browser blocks notices from this site. Allow them in its settings, and reload.",
  needs_https: "A browser takes notices only from an https address, and this is not one. Add a channel below.",
  unsupported: "This browser cannot show notices. Add a channel below.",
};

export function DevicePanel() {
  const { state, address } = usePushState();
  const turnOff = async () => {
    const { channel } = await checkPush({ address: address ?? "" });
    if (channel) await noticesApi.remove(channel.id);
    await forgetPushes();
    decline();
  };
  return (
    <Panel title="This device" tag={state === "on" && <Tag tone="good">On</Tag>}>
      {state === "needs_home_screen" ? <HomeScreenSteps /> : <p>{explanations[state]}</p>}
      <div class="row">
        {state === "off" && <Button primary label="Turn on notices" onPress={turnOn} />}
        {state === "on" && <Button label="Turn off notices" onPress={turnOff} />}
      </div>
    </Panel>
  );
}
