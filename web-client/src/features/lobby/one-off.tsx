import { useState } from "preact/hooks";
import { api } from "../../net/api";
import type { LobbyNewTable, LobbyTableLinks, LobbyTableListing, Party } from "../../net/protocol";
import { TextField } from "../../ui/fields";
import { Button, Form, Refused } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { lazy } from "../../ui/lazy";
import { href } from "../../ui/route";
import { seatToken } from "../../ui/seat-token";
import { tabStore } from "../../ui/storage";
import { useLoad } from "../../ui/use-load";
import { SharedLink } from "../share/shared-link";

const sides: [Party, string][] = [
  ["imperial", "Imperial side’s link"],
  ["native", "Native side’s link"],
];

const linkKey = (table: string, side: Party) => `link ${table} ${side}`;

/** The server gives the links only once, and a phone may reload this tab while its user is away pasting one. */
function keepLinks(links: LobbyTableLinks) {
  for (const [side] of sides) tabStore.set(linkKey(links.table, side), links[side]);
}

const enter = ({ table }: LobbyTableLinks) => location.assign(href({ table }));

const NewBattle = lazy(() => import("../field/new-battle").then((part) => part.NewBattle));

export function OneOff() {
  const { value, refusal, reload } = useLoad(api.oneOffs, []);
  const [name, setName] = useState("");
  const [arranging, setArranging] = useState(false);
  const arrange = async (battle: LobbyNewTable) => {
    const links = await api.createOneOff(battle);
    if (battle.online?.bot) return enter(links);
    keepLinks(links);
    setArranging(false);
    reload();
  };
  const create = async () => {
    keepLinks(await api.createOneOff({ name }));
    setName("");
    reload();
  };
  const listed = (wanted: boolean) =>
    value?.tables
      .filter(({ online = false }) => online === wanted)
      .map((listing) => <OneOffBattle key={listing.table} listing={listing} changed={reload} />);
  return (
    <>
      <Panel title="Online battle">
        <p>Command an army on a drawn field, against a friend or a bot. The guided battle takes five minutes.</p>
        <div class="row">
          <Button
            label="Fight a guided battle"
            onPress={() => api.createOneOff({ name: "My first battle", first_battle: true }).then(enter)}
          />
          <button type="button" aria-expanded={arranging} onClick={() => setArranging(!arranging)}>
            Choose the armies
          </button>
        </div>
        {arranging && <NewBattle onCreate={arrange} />}
        {listed(true)}
      </Panel>
      <Panel title="One-off battle">
        <p>The table companion for a game with no campaign. Whoever has a side’s link can play, without an account.</p>
        <Form submit="Create the battle" onSubmit={create}>
          <TextField label="Battle name" value={name} onChange={setName} />
        </Form>
        <Refused message={refusal} />
        {listed(false)}
      </Panel>
    </>
  );
}

function OneOffBattle({ listing: { table, name }, changed }: { listing: LobbyTableListing; changed(): void }) {
  return (
    <article class="item" aria-label={name}>
      <h3>{name}</h3>
      {sides.map(([side, label]) => {
        const link = tabStore.get(linkKey(table, side));
        return (
          link && <SharedLink key={side} label={label} link={link} text={`Take your side in our battle, ${name}:`} />
        );
      })}
      <div class="row">
        <a class="button primary" href={href({ table })} onClick={() => seatToken.forget(table)}>
          Open
        </a>
        <Button
          label="New links"
          confirm="The old links will stop working, even for somebody who is playing by one now."
          onPress={() => api.renewOneOffLinks(table).then(keepLinks).then(changed)}
        />
        <Button
          label="Delete"
          confirm="The battle and its log will be gone for good."
          onPress={() => api.deleteOneOff(table).then(changed)}
        />
      </div>
    </article>
  );
}
