import { Field } from "../../ui/fields";

export const ScenarioFile = ({ label, onChange }: { label: string; onChange(file: File | undefined): void }) => (
  <Field label={label} hint="A JSON file of up to 1 MiB.">
    {(id) => (
      <input
        id={id}
        type="file"
        // Emptied first, or choosing the same file after mending it would count as no change.
        onClick={({ currentTarget }) => {
          currentTarget.value = "";
          onChange(undefined);
        }}
        onChange={({ currentTarget }) => onChange(currentTarget.files?.[0])}
      />
    )}
  </Field>
);
