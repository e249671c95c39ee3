import { readFileSync } from "node:fs";
import { Marked } from "marked";

// A chapter's id is its file's name, and is part of the addresses that players bookmark.
const chapters = new Map([
  ["playing", "player"],
  ["rules", "player"],
  ["pace", "player"],
  ["quick-battle", "player"],
  ["online-battle", "player"],
  ["field", "player"],
  ["tabletop", "player"],
  ["companion", "player"],
  ["names", "player"],
  ["gazette", "player"],
  ["notices", "player"],
  ["people", "player"],
  ["organising", "organiser"],
  ["positions", "organiser"],
  ["editor", "organiser"],
]);

// As GitHub makes a heading's anchor, so that one link serves in both places.
export const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, "")
    .replaceAll(" ", "-");

function chapter([id, folder]) {
  const text = readFileSync(new URL(`../../docs/${folder}/${id}.md`, import.meta.url), "utf8");
  const [, title, body] = /^# (.+)\n([\s\S]*)$/.exec(text);
  const renderer = {
    heading({ tokens, depth, text: heading }) {
      return `<h${depth} id="${anchorOf(heading)}" tabindex="-1">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    // A link to anything but the manual is for those who have the source, and becomes plain text.
    link({ href, tokens }) {
      const [, target = id, section = ""] = /^(?:(?:\.\.\/\w+\/)?([\w-]+)\.md)?(?:#(.+))?$/.exec(href) ?? [null, null];
      const words = this.parser.parseInline(tokens);
      return chapters.has(target) ? `<a href="#help=${target}&amp;section=${section}">${words}</a>` : words;
    },
    image: () => "",
  };
  const html = new Marked({ renderer })
    .parse(body)
    .replace(/<(table|pre)>/g, '<div class="scrolls" tabindex="0"><$1>')
    .replace(/<\/(table|pre)>/g, "</$1></div>");
  return { id, title, html };
}

/** The documents that players read, as the client's help. */
export const manual = () => Array.from(chapters, chapter);
