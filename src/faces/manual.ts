// A game's rules.md, as plain blocks that the page and the printer both set. HTML in it stays text.
import { Lexer, type MarkedToken, type Token } from 'marked';
import { isRecord } from '../engine/json.ts';
import { MARK } from './fit.ts';

interface Emphasis {
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly code?: boolean;
  readonly href?: string;
}

export type Inline =
  | ({ readonly kind: 'words'; readonly text: string } & Emphasis)
  | { readonly kind: 'icon'; readonly word: string }
  | { readonly kind: 'picture'; readonly name: string; readonly alt: string }
  | { readonly kind: 'break' };

export type Block =
  | { readonly kind: 'heading'; readonly depth: number; readonly content: readonly Inline[] }
  | { readonly kind: 'paragraph'; readonly content: readonly Inline[] }
  | {
      readonly kind: 'list';
      readonly start?: number;
      readonly items: readonly (readonly Block[])[];
    }
  | { readonly kind: 'quote'; readonly blocks: readonly Block[] }
  | { readonly kind: 'table'; readonly rows: readonly (readonly (readonly Inline[])[])[] }
  | { readonly kind: 'rule' };

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\u00a0' };
const COMMENT = /<!--[^]*?-->/g;

/** The lexer has no extensions, so all its tokens are its own. */
const isOwn = (token: Token): token is MarkedToken => token.type !== '';

/** `{goal}` and `{cards.kite.cost}` give an option's value, and any other mark an icon. */
export function readManual(markdown: string, options: unknown): Block[] {
  function marked(text: string, emphasis: Emphasis): Inline[] {
    const plain = text.replace(/&(amp|lt|gt|quot|nbsp);/g, (_, name: string) => ENTITIES[name]);
    return plain
      .replace(/\s*\n\s*/g, ' ')
      .split(/\{([^{}\s][^{}]*)\}/)
      .flatMap((part, at): Inline[] => {
        const value = at % 2 ? valueAt(options, part) : part;
        if (value !== undefined) return value ? [{ kind: 'words', text: value, ...emphasis }] : [];
        const isMark = !part.includes('.') && `{${part}}`.match(MARK);
        return [
          isMark ? { kind: 'icon', word: part } : { kind: 'words', text: `{${part}}`, ...emphasis },
        ];
      });
  }

  const inlines = (tokens: readonly Token[], emphasis: Emphasis = {}): Inline[] =>
    tokens.filter(isOwn).flatMap((token): Inline[] => {
      switch (token.type) {
        case 'strong':
          return inlines(token.tokens, { ...emphasis, bold: true });
        case 'em':
          return inlines(token.tokens, { ...emphasis, italic: true });
        case 'link':
          return inlines(token.tokens, {
            ...emphasis,
            href: /^(https?|mailto):/i.test(token.href) ? token.href : undefined,
          });
        case 'codespan':
        case 'escape':
          return [
            { kind: 'words', text: token.text, ...emphasis, code: token.type === 'codespan' },
          ];
        case 'image':
          return [{ kind: 'picture', name: decoded(token.href), alt: token.text }];
        case 'br':
          return [{ kind: 'break' }];
        case 'text':
          return token.tokens ? inlines(token.tokens, emphasis) : marked(token.text, emphasis);
        default:
          return marked(token.raw.replace(COMMENT, ''), emphasis);
      }
    });

  const blocks = (tokens: readonly Token[]): Block[] =>
    tokens.filter(isOwn).flatMap((token): Block[] => {
      switch (token.type) {
        case 'space':
        case 'def':
          return [];
        case 'heading':
          return [{ kind: 'heading', depth: token.depth, content: inlines(token.tokens) }];
        case 'list': {
          const items = token.items.map((item) => blocks(item.tokens));
          return [{ kind: 'list', start: token.start === '' ? undefined : token.start, items }];
        }
        case 'blockquote':
          return [{ kind: 'quote', blocks: blocks(token.tokens) }];
        case 'table':
          return [
            {
              kind: 'table',
              rows: [token.header, ...token.rows].map((row) =>
                row.map((cell) => inlines(cell.tokens)),
              ),
            },
          ];
        case 'hr':
          return [{ kind: 'rule' }];
        case 'code': {
          const lines = token.text
            .split('\n')
            .flatMap((text): Inline[] => [{ kind: 'words', text, code: true }, { kind: 'break' }]);
          return [{ kind: 'paragraph', content: lines.slice(0, -1) }];
        }
        default: {
          const content = inlines(token.type === 'paragraph' ? token.tokens : [token]);
          const isBlank = content.every((one) => one.kind === 'words' && !one.text.trim());
          return isBlank ? [] : [{ kind: 'paragraph', content }];
        }
      }
    });

  return blocks(Lexer.lex(markdown));
}

function valueAt(options: unknown, path: string): string | undefined {
  const value = path
    .split('.')
    .reduce(
      (within, key) => (isRecord(within) && Object.hasOwn(within, key) ? within[key] : undefined),
      options,
    );
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

function decoded(href: string): string {
  try {
    return decodeURIComponent(href);
  } catch {
    return href;
  }
}

export function inlinesOf(block: Block): readonly Inline[] {
  switch (block.kind) {
    case 'heading':
    case 'paragraph':
      return block.content;
    case 'list':
      return block.items.flat().flatMap(inlinesOf);
    case 'quote':
      return block.blocks.flatMap(inlinesOf);
    case 'table':
      return block.rows.flat(2);
    case 'rule':
      return [];
  }
}

export const picturesOf = (blocks: readonly Block[]) =>
  blocks.flatMap(inlinesOf).flatMap((inline) => (inline.kind === 'picture' ? inline.name : []));
