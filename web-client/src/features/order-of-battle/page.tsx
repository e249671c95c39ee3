import { Actions, useActions } from "../../game/actions";
import { type Game, useGame } from "../../game/game";
import { withBanners } from "../../game/names";
import type { Area, ServiceRecord, ViewImperialUnit } from "../../net/protocol";
import { downloadFile } from "../../ui/download";
import { Button } from "../../ui/form";
import { counted, dutyTerm, listed, monthName } from "../../ui/format";
import { Lines, Panel, Tag } from "../../ui/layout";
import { groupBy } from "../../ui/lists";
import { unitsCsv } from "./csv";

const elsewhere = { id: "", name: "At home, at sea and elsewhere" };

function theatreOf({ scenario: { map } }: Game, { position: { box, voyage } }: ViewImperialUnit) {
  const region = map.boxes.find(({ id }) => id === box)?.region;
  return (!voyage && map.regions.find(({ id }) => id === region)?.theatre) || elsewhere.id;
}

export function OrderOfBattlePage() {
  const game = useGame();
  const { view, scenario } = game;
  const mayName = useActions({ place: "names" }).length > 0;
  const { units } = view.empire;
  const theatres = new Map(groupBy(units, (unit) => theatreOf(game, unit)));
  const rows = units.map(({ troop, position, figures, name }) => ({ troop, box: position.box, figures, name }));
  const download = async () => downloadFile(`order-of-battle-${view.calendar.month}.csv`, unitsCsv(scenario, rows));
  return (
    <>
      <Panel title="Order of battle">
        <p>
          The Empire has {counted(units.length, "unit")}, of{" "}
          {counted(
            units.reduce((sum, { figures }) => sum + figures, 0),
            "figure",
          )}
          .
        </p>
        {mayName && <Actions place="names" />}
        <div class="row">
          <Button label="Download as CSV" onPress={download} />
        </div>
      </Panel>
      <div class="cards">
        {[...scenario.map.theatres, elsewhere].map((theatre) => (
          <Theatre key={theatre.id} {...theatre} units={theatres.get(theatre.id) ?? []} />
        ))}
      </div>
    </>
  );
}

function Theatre({ id, name, units }: { id: string; name: string; units: ViewImperialUnit[] }) {
  const { view, scenario, names } = useGame();
  const posts = scenario.posts.filter(({ theatre }) => theatre === id).map((post) => post.id);
  const officers = view.members.filter(({ post, serves }) => posts.includes(post ?? serves ?? ""));
  return (
    <Panel title={name}>
      {officers.length > 0 && <p class="quiet">Officers: {names.officers(officers.map(({ seat }) => seat))}</p>}
      {id === elsewhere.id && <p>The fleet: {names.position(view.empire.fleet.position)}</p>}
      {groupBy(units, ({ position }) => names.position(position)).map(([place, garrison]) => (
        <section key={place} class="item">
          <h3>{place}</h3>
          <ul class="plain regiments">
            {garrison.map((unit) => (
              <Regiment key={unit.id} unit={unit} />
            ))}
          </ul>
        </section>
      ))}
      {units.length === 0 && <p class="quiet">No Imperial troops are here.</p>}
      {scenario.areas.map((area) => area.theatre === id && <Natives key={area.id} area={area} />)}
    </Panel>
  );
}

function Regiment({ unit: { id, troop, name, figures, march, duty, service } }: { unit: ViewImperialUnit }) {
  const { names } = useGame();
  const notes = [
    names.numbered(id, troop),
    figures > 0 && counted(figures, "figure"),
    march && `bound for ${names.town(march.to)}`,
    duty && `on duty at ${names.town(duty.box)} ${dutyTerm(duty)}`,
  ];
  return (
    <li>
      <strong>{name}</strong>
      <small>{notes.filter(Boolean).join(" · ")}</small>
      {service && <Service {...service} />}
    </li>
  );
}

function Service({ battles, victories, losses, honours }: ServiceRecord) {
  const { names } = useGame();
  const fates = (["killed", "wounded", "routed", "captured"] as const).filter((fate) => losses[fate]);
  const earlier = victories - honours.length;
  return (
    <>
      <small>
        {counted(battles, "battle")}, {victories} won. Losses:{" "}
        {listed(fates.map((fate) => `${losses[fate]} ${fate}`)) || "none"}.
      </small>
      {honours.length > 0 && (
        <span class="honours">
          Honours: {honours.map(({ box, month }) => `${names.town(box)}, ${monthName(month)}`).join("; ")}
          {earlier > 0 && `; and ${earlier} earlier`}
        </span>
      )}
    </>
  );
}

/** A side in arms: its forces for those who lead it, and for the rest what has been seen of it. */
function Natives({ area }: { area: Area }) {
  const { view, names } = useGame();
  const rising = view.politics.find((each) => each.area === area.id)?.rising;
  if (!rising) return null;
  const army = view.sides.find((side) => side.area === area.id)?.army;
  const lines = army
    ? [
        ...army.forces.map(
          (force) =>
            `${withBanners(`Force ${force.id}`, [force])} at ${names.box(force.box)}: ${names.strength(force.strength)}`,
        ),
        ...(Object.keys(army.levy).length > 0 ? [`Yet to muster: ${names.strength(army.levy)}`] : []),
      ]
    : [
        ...[...new Set([...rising.garrisons, ...rising.counters])].map(
          (box) => `${rising.garrisons.includes(box) ? "Holding" : "At"} ${names.box(box)}`,
        ),
        ...rising.sightings
          .filter(({ present }) => present)
          .map(({ box, month, strength, banners }) =>
            strength
              ? `Met at ${names.box(box)} in ${monthName(month)}: ${withBanners(names.strength(strength), banners)}`
              : `Seen at ${names.box(box)} in ${monthName(month)}`,
          ),
      ];
  return (
    <section class="item">
      <header>
        <h3>The {names.sideOf(area.id)}</h3>
        {army && !view.outcome && <Tag tone="secret">Secret</Tag>}
      </header>
      <p class="quiet">Led by {names.seats(rising.native_commanders) || "no member"}</p>
      <Lines lines={lines.length > 0 ? lines : [army ? "No force is in the field." : "None has been seen."]} />
    </section>
  );
}
