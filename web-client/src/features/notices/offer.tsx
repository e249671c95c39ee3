import { useState } from "preact/hooks";
import { Button } from "../../ui/form";
import { lazy } from "../../ui/lazy";
import { href } from "../../ui/route";
import { useLoad, useOnFocus } from "../../ui/use-load";
import { decline, keepUp, turnOn, usePushState } from "./this-device";

const HomeScreenSteps = lazy(() => import("./home-screen").then((part) => part.HomeScreenSteps));

/** Draws nothing. It keeps this device's notices true whenever `about` changes, and when its user comes back. */
export function PushUpkeep({ about }: { about?: string }) {
  useOnFocus(useLoad(keepUp, [about], 300).reload);
  return null;
}

/** For one who is signed in. It asks the server nothing before it draws, so it never moves a page under a finger. */
export function PushOffer() {
  const { state, declined } = usePushState();
  const [explained, setExplained] = useState(false);
  const [accepted, setAccepted] = useState(false);
  const accept = () => {
    setAccepted(true);
    return turnOn();
  };
  if (accepted && state === "on") {
    return (
      <p class="panel no-print" role="status">
        Notices are on. For quiet hours, or to turn them off, see{" "}
        <a href={href({ page: "notices" })}>Email and other notices</a>.
      </p>
    );
  }
  if (declined || (state !== "off" && state !== "needs_home_screen")) return null;
  return (
    <section class="panel no-print" aria-label="Notices on this device">
      <p>Shall this device tell you when it is your move?</p>
      {explained && <HomeScreenSteps />}
      <div class="row">
        {state === "off" && <Button primary label="Turn on notices" onPress={accept} />}
        {state !== "off" && !explained && (
          <button type="button" class="primary" onClick={() => setExplained(true)}>
            Show me how
          </button>
        )}
        <button type="button" onClick={decline}>
          No, thanks
        </button>
      </div>
    </section>
  );
}
