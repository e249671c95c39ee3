import { api } from "../net/api";
import { href } from "../route";
import { Button } from "../ui/form";
import { Panel } from "../ui/layout";

export function Practice() {
  const start = async (premier: boolean) => {
    const { campaign } = await api.startPractice({ premier });
    location.assign(href({ campaign }));
  };
  return (
    <Panel title="Practice">
      <p>A short campaign with a war under way, and a bot in every seat but yours.</p>
      <div class="row">
        <Button label="Practise as a general" onPress={() => start(false)} />
        <Button label="Practise as Prime Minister" onPress={() => start(true)} />
      </div>
    </Panel>
  );
}
