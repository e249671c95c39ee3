import { api } from "../../net/api";
import type { LobbyNewPractice } from "../../net/protocol";
import { Button } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { href } from "../../ui/route";
import { usePreference } from "../../ui/use-preference";
import { useWords } from "../../ui/words";
import { startGuide } from "./guide";

async function practise(role: Partial<LobbyNewPractice>, guided = false) {
  const { campaign } = await api.startPractice({ premier: false, native: false, ...role });
  if (guided) startGuide(campaign);
  location.assign(href({ campaign }));
}

/** `here` guides him through the campaign that he is in, for one who has no account to start a practice with. */
export function FirstVisit({ here }: { here?(): void }) {
  const [offered, setOffered] = usePreference("guide offered");
  if (offered) return null;
  const accept = async () => {
    await (here ? here() : practise({ native: true }, true));
    setOffered("taken");
  };
  return (
    <Panel title="New here?">
      <p>
        {here
          ? "A guide can take you through this month, one step at a time. You need not have read the rules."
          : "Play one guided month against bots. It takes five minutes, and you need not have read the rules."}
      </p>
      <div class="row">
        <Button primary label={here ? "Guide me" : "Start the guided month"} onPress={accept} />
        <button type="button" onClick={() => setOffered("declined")}>
          Not now
        </button>
      </div>
    </Panel>
  );
}

export function Practice() {
  const { premier } = useWords();
  return (
    <Panel title="Practice">
      <p>A short campaign with a war under way, and a bot in every seat but yours.</p>
      <div class="row">
        <Button label="Practise with a guide" onPress={() => practise({ native: true }, true)} />
        <Button label="Practise as a general" onPress={() => practise({})} />
        <Button label={`Practise as ${premier}`} onPress={() => practise({ premier: true })} />
      </div>
    </Panel>
  );
}
