import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PhotoSubject } from "../../net/photos";
import { TextField } from "../../ui/fields";
import { Form, Refused } from "../../ui/form";
import { Loading } from "../../ui/layout";
import { useLoad } from "../../ui/use-load";
import { scaled } from "./scale";
import { useAddress } from "./use-address";
import { usePhotoRoutes } from "./use-album";

type Props = {
  subject: PhotoSubject;
  onAdded(): void;
  /** Fields that choose the subject. */
  children?: ComponentChildren;
};

export function AddPhoto({ subject, onAdded, children }: Props) {
  const routes = usePhotoRoutes();
  const chooser = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const [caption, setCaption] = useState("");
  const { value } = useLoad(async () => file && { file, ...(await prepared(file)) }, [file]);
  const { jpeg, fault } = (value?.file === file && value) || {};
  const preview = useAddress(jpeg);
  const close = () => {
    setFile(undefined);
    setCaption("");
  };
  const send = (picture: Blob) => routes.add(subject, caption, picture).then(close).then(onAdded);
  return (
    <div class="add-photo no-print">
      <input
        ref={chooser}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget }) => setFile(currentTarget.files?.[0] ?? file)}
      />
      <div class="row">
        <button type="button" onClick={() => chooseWith(chooser.current)}>
          {file ? "Choose another" : "Add a photograph"}
        </button>
        {file && (
          <button type="button" onClick={close}>
            Cancel
          </button>
        )}
      </div>
      <Refused message={fault} />
      {file && !jpeg && !fault && <Loading what="the picture" />}
      {jpeg && (
        <Form submit="Add it" subject={preview} onSubmit={() => send(jpeg)}>
          <img src={preview} alt="What you have chosen" />
          {children}
          <TextField
            label="Caption"
            hint="Everyone who can see the campaign sees it at once. Where it was taken is not kept."
            optional
            value={caption}
            onChange={setCaption}
          />
        </Form>
      )}
    </div>
  );
}

const prepared = (file: File): Promise<{ jpeg?: Blob; fault?: string }> =>
  scaled(file).then(
    (jpeg) => ({ jpeg }),
    (failure: Error) => ({ fault: failure.message }),
  );

// Emptied first, or choosing the same file again would count as no change.
function chooseWith(chooser: HTMLInputElement | null) {
  if (!chooser) return;
  chooser.value = "";
  chooser.click();
}
