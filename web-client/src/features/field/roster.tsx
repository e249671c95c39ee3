import type { ViewField } from "../../net/protocol";
import { Lines, Tag } from "../../ui/layout";
import { useFieldSeat } from "./context";
import { orderInWords, stateOf } from "./describe";
import { squareOf } from "./grid";
import { isGiven, ownBody } from "./orders";
import type { Sighting } from "./turns";
import { type Commanding, scopeOf } from "./use-commanding";
import { enemyOf, inInches, landmarks, partyOf } from "./words";

type Props = {
  field: ViewField;
  commanding: Commanding;
  sightings: Sighting[];
  onPick(body: number): void;
};

/** The field as a list. */
export function Roster({ field, commanding: { sheet }, sightings, onPick }: Props) {
  const { player } = useFieldSeat();
  const { markers, match, layout, party: ours = "imperial" } = sheet.sight;
  const holderOf = (id: number) => field.holders.find(({ body }) => body === id)?.seat;
  return (
    <>
      {[ours, enemyOf(ours)].map((party) => {
        const bodies = markers.filter(({ id, posture }) => partyOf(id) === party && posture !== "gone");
        const lost = sightings.filter(({ marker }) => partyOf(marker.id) === party);
        return (
          <section key={party} class={`army ${party}`} aria-label={`The ${match[party].name}`}>
            <h3>The {match[party].name}</h3>
            <ul>
              {bodies.map((marker) => {
                const holder = holderOf(marker.id);
                return (
                  <li key={marker.id}>
                    <button type="button" class="link" onClick={() => onPick(marker.id)}>
                      {marker.name}
                    </button>{" "}
                    {holder && <Tag>{player(holder)}</Tag>}{" "}
                    {isGiven(sheet, marker.id) && <Tag tone="good">Your order</Tag>}
                    {ownBody(sheet, marker.id) && scopeOf(sheet, marker.id) && <p>{orderInWords(sheet, marker.id)}</p>}
                    <small>{stateOf(sheet, marker)}</small>
                  </li>
                );
              })}
              {lost.map(({ marker, turn }) => (
                <li key={marker.id}>
                  {marker.name}
                  <small>
                    Last seen on turn {turn} at {squareOf(layout, marker.at)}, with {marker.figures} figures.
                  </small>
                </li>
              ))}
            </ul>
            {bodies.length + lost.length === 0 && <p class="quiet">None of them is in sight.</p>}
          </section>
        );
      })}
      <details>
        <summary>The ground, and the key</summary>
        <Lines
          lines={layout.features.map(
            ({ type, patch }) =>
              `${landmarks[type]} at ${squareOf(layout, patch.centre)}, ${inInches(2 * patch.half_width)} across.`,
          )}
        />
        <p class="quiet">
          A label gives a body’s number, then its figures. Horse are half white, a square is hollow, and men in open
          order or in flight are dots. An arrow has a bead for each turn, and is broken unless you gave the order. The
          shaded fan is the reach of a body’s fire, and the dotted ring that of its charge.
        </p>
      </details>
    </>
  );
}
