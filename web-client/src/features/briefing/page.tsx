import { parties, useFight } from "../../game/fights";
import { useDraft, useGame, useQuery } from "../../game/game";
import type { Party, RosterStyle } from "../../net/protocol";
import { optionsFrom, optionsOf, Radios } from "../../ui/choices";
import { Refused } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { href, useRoute } from "../../ui/route";
import { BriefingSheet, rosterStyles } from "./sheet";

export function BriefingPage() {
  const { id, names } = useGame();
  const battle = Number(useRoute().battle);
  const { engagement, my_party: own } = useFight(battle) ?? {};
  const [party, setParty] = useDraft<Party>(`briefing party ${battle}`, own ?? "imperial");
  const [style, setStyle] = useDraft<RosterStyle | undefined>("briefing style", undefined);
  const { value, refusal } = useQuery(engagement && { kind: "briefing", battle, party, style });
  const briefing = engagement && value;
  return (
    <>
      <div class="briefing-controls">
        <Panel title="Briefing">
          {!engagement && <p>That battle is not among this month’s.</p>}
          {engagement && (
            <div class="toolbar">
              <Radios
                label="For"
                options={optionsOf(parties, (each) => names.party(each, engagement.area))}
                value={party}
                onChange={setParty}
              />
              <Radios<RosterStyle | undefined>
                label="Rules that you play"
                options={optionsFrom(rosterStyles)}
                value={style ?? briefing?.style}
                onChange={setStyle}
              />
            </div>
          )}
          <Refused message={refusal} />
          <div class="row">
            {briefing && (
              <button type="button" class="primary" onClick={() => print()}>
                Print
              </button>
            )}
            <a class="button" href={href({ campaign: id, page: "battles" })}>
              Back to the battles
            </a>
          </div>
        </Panel>
      </div>
      {briefing && <BriefingSheet briefing={briefing} />}
    </>
  );
}
