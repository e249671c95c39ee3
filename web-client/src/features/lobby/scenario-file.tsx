import { Refusal } from "../../net/protocol";
import { Field } from "../../ui/fields";

const mostBytes = 2 ** 20;

/** The file's own bytes: the server works out its encoding. */
export async function base64Of(file: File): Promise<string> {
  if (file.size > mostBytes) throw new Refusal("too_large", "A scenario file may hold 1 MiB at most.");
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("unreadable", "The scenario file has changed or moved. Choose it again.");
  });
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

export const ScenarioFile = ({ onChange }: { onChange(file: File | undefined): void }) => (
  <Field label="Your own scenario" hint="A JSON file of up to 1 MiB. Leave empty for the standard campaign.">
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
