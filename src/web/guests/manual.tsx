import { createElement, useMemo, type ReactNode } from 'react';
import { all } from '../../faces/draw/pen.tsx';
import type { GameFaces } from '../../faces/make-faces.tsx';
import { readManual, type Block, type Inline } from '../../faces/manual.ts';
import './manual.css';

interface Props {
  readonly markdown: string;
  readonly options: unknown;
  readonly faces: GameFaces;
  readonly urlOf: (picture: string) => string | undefined;
}

/** An author's `rules.md`. */
export function Manual({ markdown, options, faces, urlOf }: Props) {
  const blocks = useMemo(() => readManual(markdown, options), [markdown, options]);
  // What it stands in has the game's title as its heading.
  const body = blocks[0]?.kind === 'heading' && blocks[0].depth === 1 ? blocks.slice(1) : blocks;
  const top = Math.min(...body.map((one) => (one.kind === 'heading' ? one.depth : 6)));

  function inline(part: Inline): ReactNode {
    switch (part.kind) {
      case 'break':
        return <br />;
      case 'icon':
        return (
          <span className="manual-icon" role="img" aria-label={part.word}>
            {faces.mark(part.word)}
          </span>
        );
      case 'picture':
        return urlOf(part.name) ? <img src={urlOf(part.name)} alt={part.alt} /> : part.alt;
      case 'words': {
        const tags = [part.code && 'code', part.italic && 'em', part.bold && 'strong'];
        const words = tags.reduce<ReactNode>(
          (inner, tag) => (tag ? createElement(tag, null, inner) : inner),
          part.text,
        );
        return part.href ? (
          <a href={part.href} target="_blank" rel="noreferrer">
            {words}
          </a>
        ) : (
          words
        );
      }
    }
  }

  const line = (parts: readonly Inline[]) => all(parts.map(inline));

  function block(one: Block): ReactNode {
    switch (one.kind) {
      case 'heading':
        return createElement(`h${Math.min(6, 3 + one.depth - top)}`, null, line(one.content));
      case 'paragraph':
        return <p>{line(one.content)}</p>;
      case 'list': {
        const items = all(one.items.map((item) => <li>{all(item.map(block))}</li>));
        return one.start === undefined ? <ul>{items}</ul> : <ol start={one.start}>{items}</ol>;
      }
      case 'quote':
        return <blockquote>{all(one.blocks.map(block))}</blockquote>;
      case 'table':
        return (
          <table>
            <thead>
              <tr>{all(one.rows[0].map((cell) => <th>{line(cell)}</th>))}</tr>
            </thead>
            <tbody>
              {all(
                one.rows
                  .slice(1)
                  .map((row) => <tr>{all(row.map((cell) => <td>{line(cell)}</td>))}</tr>),
              )}
            </tbody>
          </table>
        );
      case 'rule':
        return <hr />;
    }
  }

  return <div className="manual prose">{all(body.map(block))}</div>;
}
