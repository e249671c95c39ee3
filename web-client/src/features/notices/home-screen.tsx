import { Copyable } from "../../ui/copyable";
import { Button, Refused } from "../../ui/form";
import { useLoad } from "../../ui/use-load";
import { noticesApi } from "./api";

export function HomeScreenSteps() {
  const { value, refusal } = useLoad(noticesApi.signInCode, []);
  return (
    <>
      <p>An iPhone or iPad gives notices only to a page on its home screen. It needs iOS 16.4 or later.</p>
      <ol class="numbered">
        <li>
          Copy this code, which signs you in there. It works once, within 15 minutes. Give it to nobody.
          {value && <Copyable label="Sign-in code" text={value.code} />}
          <Refused message={refusal} />
        </li>
        <li>
          Tap <strong>Share</strong>, the square with an arrow, and then <strong>Add to Home Screen</strong>.
        </li>
        <li>
          Open Despatch Box from the home screen. Tap <strong>Paste my sign-in code</strong> if it asks you to sign in,
          and then <strong>Turn on notices</strong>.
        </li>
      </ol>
    </>
  );
}

export function PasteSignInCode({ onDone }: { onDone(): void }) {
  const paste = async () => {
    const code = (await navigator.clipboard.readText().catch(() => "")).trim();
    // Whatever else he has copied stays on the phone.
    if (!/^[\da-f]{48}$/.test(code))
      throw new Error("No sign-in code was pasted. Copy one in Safari, or give your name and password.");
    await noticesApi.signInByCode({ code });
    onDone();
  };
  return (
    <div class="row">
      <Button primary label="Paste my sign-in code" onPress={paste} />
    </div>
  );
}
