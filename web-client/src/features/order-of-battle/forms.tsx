import { type ActionProps, useCommand } from "../../game/action";
import { Collapsible } from "../../game/collapsible";
import { useDraft, useGame } from "../../game/game";
import { withBanners } from "../../game/names";
import { optionsOf, Select } from "../../ui/choices";
import { TextField } from "../../ui/fields";
import { Form } from "../../ui/form";

const orNone = (name?: string) => name?.trim() || undefined;

export function NameUnit({ action, choices }: ActionProps<"name_unit">) {
  const { view, names } = useGame();
  // Kept apart from the name, so that a sent form stays with the regiment that it named.
  const [chosen, choose] = useDraft("regiment to name", action.suggestion.unit);
  const unit = choices.units.includes(chosen) ? chosen : action.suggestion.unit;
  const nameOf = (id: number) => view.empire.units.find((each) => each.id === id)?.name ?? "";
  const { command, edit, send, forget } = useCommand(action.suggestion, { unit, name: nameOf(unit) });
  const turnTo = (next: number) => {
    forget();
    choose(next);
  };
  return (
    <Collapsible action={action}>
      <Form submit="Give it this name" receipt="Named." subject={command} onSubmit={send}>
        <Select label="Regiment" options={optionsOf(choices.units, names.unit)} value={unit} onChange={turnTo} />
        <TextField label="Its name" value={command.name} onChange={(name) => edit({ name })} />
      </Form>
    </Collapsible>
  );
}

export function NameGeneral({ action }: ActionProps<"name_general">) {
  const { command, edit, sendWith } = useCommand(action.suggestion, { name: action.suggestion.name ?? "" });
  return (
    <Collapsible action={action}>
      <Form submit="Take this name" receipt="Named." onSubmit={() => sendWith({ name: orNone(command.name) })}>
        <TextField
          optional
          label="Your general’s name"
          hint="It is shown with your own wherever you command. Leave it empty to do without."
          value={command.name ?? ""}
          onChange={(name) => edit({ name })}
        />
      </Form>
    </Collapsible>
  );
}

export function NameForce({ action }: ActionProps<"name_force">) {
  const { view, names } = useGame();
  const { area } = action.suggestion;
  const forces = view.sides.find((side) => side.area === area)?.army.forces ?? [];
  const [chosen, choose] = useDraft(`force to name ${area}`, action.suggestion.force);
  const force = forces.find(({ id }) => id === chosen) ?? forces[0];
  const standing = { force: force?.id, name: force?.name ?? "", leader: force?.leader ?? "" };
  const { command, edit, sendWith, forget } = useCommand(action.suggestion, standing);
  const turnTo = (next: number) => {
    forget();
    choose(next);
  };
  const options = forces.map((each) => ({
    value: each.id,
    label: `${withBanners(`Force ${each.id}`, [each])} at ${names.town(each.box)}`,
  }));
  const send = () => sendWith({ name: orNone(command.name), leader: orNone(command.leader) });
  return (
    <Collapsible action={action}>
      <Form submit="Give it these names" receipt="Named." subject={command} onSubmit={send}>
        <Select label="Force" options={options} value={force?.id} onChange={turnTo} />
        <TextField optional label="Its name" value={command.name ?? ""} onChange={(name) => edit({ name })} />
        <TextField
          optional
          label="Its leader"
          hint="Both are secret until the force fights a battle."
          value={command.leader ?? ""}
          onChange={(leader) => edit({ leader })}
        />
      </Form>
    </Collapsible>
  );
}
