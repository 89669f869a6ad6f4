// The game's markup: `<lie>…</lie>`, `<doubt>…</doubt>` and `<hue>…</hue>`, which may nest.
// It is parsed into data and never into HTML. Anything else, a stray tag included, is plain text.

const TAGS = ['lie', 'doubt', 'hue'] as const;
export type Tag = (typeof TAGS)[number];

export interface Span {
  readonly text: string;
  /** Outermost first. */
  readonly tags: readonly Tag[];
}

export const tagged = (tag: Tag, text: string) => `<${tag}>${text}</${tag}>`;

export function parseRichText(markup: string, tags: readonly Tag[] = []): Span[] {
  const spans: Span[] = [];
  let rest = markup;
  while (rest !== '') {
    const match = /<(lie|doubt|hue)>(.*?)<\/\1>/s.exec(rest);
    const tag = TAGS.find((name) => name === match?.[1]);
    if (!match || !tag) return [...spans, { text: rest, tags }];
    if (match.index > 0) spans.push({ text: rest.slice(0, match.index), tags });
    spans.push(...parseRichText(match[2], [...tags, tag]));
    rest = rest.slice(match.index + match[0].length);
  }
  return spans;
}

export function plainText(markup: string): string {
  return parseRichText(markup)
    .map(({ text }) => text)
    .join('');
}
