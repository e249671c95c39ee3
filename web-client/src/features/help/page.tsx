import { useEffect } from "preact/hooks";
import { Select } from "../../ui/choices";
import { Button } from "../../ui/form";
import { Loading, Panel } from "../../ui/layout";
import { useRoute } from "../../ui/route";
import { helpLink } from "../../ui/term";
import { useLoad } from "../../ui/use-load";
import { useWords } from "../../ui/words";

type Chapter = { id: string; title: string; html: string };

async function fetchManual(): Promise<Chapter[]> {
  const response = await fetch("/manual.json").catch(() => undefined);
  if (!response?.ok) throw new Error("The manual could not be fetched. Check your connection and try again.");
  return response.json();
}

const asHtml = (text: string) => text.replace(/[^\w ]/gu, (sign) => `&#${sign.codePointAt(0)};`);

export function HelpPage() {
  const words = useWords();
  const { help, section } = useRoute();
  const { value: chapters, refusal, reload } = useLoad(fetchManual, []);
  const chapter = chapters?.find(({ id }) => id === help) ?? chapters?.[0];
  useEffect(() => {
    const heading = section ? document.getElementById(section) : undefined;
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }, [chapter, section]);
  if (!chapters || !chapter) {
    return (
      <div class="narrow">
        <Loading what="the manual" refusal={refusal} />
        {refusal && <Button label="Try again" onPress={async () => reload()} />}
      </div>
    );
  }
  const html = words
    .reword(chapter.html, asHtml)
    .replace(
      /"#help=([\w-]+)&amp;section=([^"]*)"/g,
      (_, id, anchor) => `"${helpLink(id, anchor).replaceAll("&", "&amp;")}"`,
    );
  return (
    <div class="narrow">
      <Select
        label="Chapter"
        options={chapters.map(({ id, title }) => ({ value: id, label: title }))}
        value={chapter.id}
        onChange={(id) => location.assign(helpLink(id))}
      />
      <Panel title={chapter.title}>
        {/* The build makes this from the project’s own documents. The scenario’s words are escaped. */}
        <div class="manual" dangerouslySetInnerHTML={{ __html: html }} />
      </Panel>
    </div>
  );
}
