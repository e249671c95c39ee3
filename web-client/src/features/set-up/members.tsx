import type { OpeningMember } from "../../net/protocol";
import { Checks, Select } from "../../ui/choices";
import { counted, listed } from "../../ui/format";
import { OptionalNumberField } from "../../ui/number-field";
import { wordsOf } from "../../ui/words";
import { Faults, Fold } from "./fields";
import { faultsAt, type PartProps, sidesOf } from "./opening";

/** `seats` has a name for each. */
export function Members({ scenario, opening, edit, faults, seats }: PartProps & { seats: string[] }) {
  const { premier } = wordsOf(scenario.words);
  const all = Array.from(
    { length: Math.max(seats.length, opening.members.length) },
    (_, at) => opening.members[at] ?? {},
  );
  const assigned = all.filter(({ post }) => post).length;
  const change = (index: number, given: OpeningMember) => {
    const members = all.map((member, at) => (at === index ? { ...member, ...given } : member));
    while (members.length > 0 && JSON.stringify(members.at(-1)) === "{}") members.pop();
    edit({ members });
  };
  const posts = [
    { value: undefined, label: assigned > 0 ? "Whichever is left" : "By the election" },
    ...scenario.posts.map(({ id, title }) => ({ value: id, label: title })),
  ];
  return (
    <Fold
      title="Members and posts"
      summary={assigned > 0 ? `${counted(assigned, "post")} given, and no election` : "By the election"}
      faults={faultsAt(faults, "members")}
    >
      {all.map((member, index) => {
        const set = (given: OpeningMember) => change(index, given);
        const name = seats[index] ?? `Seat ${index + 1}`;
        const sides = sidesOf(scenario, member);
        const led = scenario.sides.filter(({ id }) => sides.includes(id)).map(({ name }) => `the ${name}`);
        return (
          <fieldset key={index} class="clause">
            <legend>{name}</legend>
            <Select optional label="Post" options={posts} value={member.post} onChange={(post) => set({ post })} />
            <Fold
              title="Points, seniority and sides"
              summary={[led.length > 0 && `Leads ${listed(led)}`, member.points && counted(member.points, "point")]
                .filter(Boolean)
                .join(". ")}
              faults={[]}
            >
              <div class="pair narrow-fields">
                <OptionalNumberField label="Points" value={member.points} onChange={(points) => set({ points })} />
                <OptionalNumberField
                  label={`Months as ${premier}`}
                  value={member.months_as_premier}
                  onChange={(months_as_premier) => set({ months_as_premier })}
                />
                <OptionalNumberField
                  label="Year of commission"
                  hint="Leave empty to roll."
                  value={member.commission}
                  onChange={(commission) => set({ commission })}
                />
                <OptionalNumberField
                  label="Place in that year"
                  hint="1 is the most senior."
                  value={member.precedence}
                  onChange={(precedence) => set({ precedence })}
                />
              </div>
              <Checks
                label="Leads"
                options={scenario.sides.map(({ id, name }) => ({ value: id, label: name }))}
                value={sides}
                onChange={(sides) => set({ sides })}
              />
              {member.sides && (
                <button type="button" onClick={() => set({ sides: undefined })}>
                  Lead the sides that go with the post
                </button>
              )}
            </Fold>
            <Faults faults={faults} at={[`members[${index}]`]} />
          </fieldset>
        );
      })}
      <Faults faults={faults.filter(({ path }) => path === "members")} at={["members"]} />
    </Fold>
  );
}
