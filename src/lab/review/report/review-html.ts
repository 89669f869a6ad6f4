import type { Game } from '../../../engine/game.ts';
import { formatMatchFile } from '../../../engine/match-format.ts';
import { groupedBy } from '../../grouped-by.ts';
import { drawChart } from '../../reports/chart.ts';
import type { Block } from '../../reports/report.ts';
import { tableOf } from '../../reports/report-html.ts';
import type { Finding, Replay, Review } from '../format.ts';
import { framesOf } from './frames.ts';
import { SCRIPT, STYLE } from './page-parts.ts';
import {
  choicesTable,
  headline,
  kickerOf,
  methodOf,
  PART_NAMES,
  scorecard,
  sectionOf,
  spansOf,
  toneOf,
} from './summary.ts';

type Child = string | Node | undefined;

const WIDTHS = { wide: 520, narrow: 330 };
const METHOD =
  'Made by Playbench from the rules alone. A choice’s worth is the score lost by a player who may not take it, measured in the same deals as free play. A flaw must pass a stricter test than its bounds, and is tentative unless it is proven or a second bot bears it out. Bots are not people: use this to decide what to playtest.';

/**
 * A review as one page that needs no other file, with its replays. `document` is an empty HTML
 * document to build it in. All text goes in as text nodes, so nothing in a name can become markup.
 */
export function reviewHtml(game: Game, review: Review, document: Document): string {
  const make = (tag: string, attributes: Record<string, string>, ...children: Child[]) => {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children.filter((child) => child !== undefined));
    return made;
  };
  const { details } = review;
  const numberOf = (finding: Finding) => details.indexOf(finding) + 1;
  const table = (block: Block) =>
    make(
      'div',
      { class: 'scroll', tabindex: '0', role: 'group', 'aria-label': block.title },
      tableOf(block, document),
    );

  const figure = (block: Block) =>
    make(
      'figure',
      {},
      make('figcaption', {}, block.title, block.note && make('span', {}, block.note)),
      ...(block.kind === 'table'
        ? [table(block)]
        : [
            ...Object.entries(WIDTHS).map(([name, width]) =>
              make('div', { class: name }, drawChart(block, document, width)),
            ),
            make('details', {}, make('summary', {}, 'Figures'), table(block)),
          ]),
    );

  const article = (finding: Finding) => {
    const { part, title, chart, replay } = finding;
    const spans = spansOf(finding).map((span) =>
      span.tag ? make(span.tag, {}, span.text) : span.text,
    );
    const words = make(
      'div',
      {},
      make('p', { class: 'label' }, kickerOf(finding)),
      make('h3', {}, title),
      make('p', {}, ...spans),
      replay &&
        make(
          'a',
          { class: 'watch', href: `#replay-${numberOf(finding)}` },
          'Watch a game that shows it',
        ),
    );
    const about = {
      id: `finding-${numberOf(finding)}`,
      'data-tone': toneOf(finding),
      'data-part': part,
    };
    return make('article', about, words, chart && figure(chart));
  };

  const viewer = (finding: Finding, replay: Replay) => {
    const number = numberOf(finding);
    const data = framesOf(game, replay);
    const { lines, from, frames } = data;
    const shown = frames[Math.min(replay.at - from, frames.length - 1)];
    const range = { min: `${from}`, max: `${from + frames.length - 1}`, value: `${replay.at}` };
    const file = `data:application/json,${encodeURIComponent(formatMatchFile(replay.match))}`;
    const box = make(
      'div',
      {},
      make(
        'header',
        {},
        make('h3', {}, finding.title),
        make('a', { class: 'watch', href: `#finding-${number}` }, 'Close'),
      ),
      make('p', {}, replay.caption),
      make('p', { class: 'move', 'aria-live': 'polite' }, shown.move),
      make('pre', { tabindex: '0' }, shown.lines.map((line) => lines[line]).join('\n')),
      make(
        'div',
        { class: 'controls' },
        make('button', { value: '-1' }, 'Back'),
        make('input', { type: 'range', 'aria-label': 'Move', ...range }),
        make('button', { value: '1' }, 'Next'),
      ),
      make(
        'p',
        { class: 'small' },
        make(
          'a',
          { href: file, download: `${review.game}-replay-${number}.json` },
          'Save the match file',
        ),
        ' to open it in the game itself.',
      ),
      make(
        'script',
        { type: 'application/json' },
        JSON.stringify(data).replace(/[<>&]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`),
      ),
    );
    return make(
      'section',
      { class: 'replay', id: `replay-${number}`, role: 'dialog', 'aria-label': `Replay ${number}` },
      box,
    );
  };

  const tiles = scorecard(review).map((finding) =>
    make(
      'a',
      { href: `#finding-${numberOf(finding)}`, 'data-tone': toneOf(finding) },
      make(
        'span',
        { class: 'label' },
        PART_NAMES[finding.part],
        finding.level === 'flaw' ? ' · flaw' : '',
      ),
      finding.title,
    ),
  );
  const sections = [...groupedBy(details, (finding) => sectionOf(review, finding))];
  const choices = choicesTable(review);
  const main = make(
    'main',
    {},
    make('p', { class: 'kicker' }, 'Design review'),
    make('h1', {}, review.title),
    make(
      'p',
      { class: 'headline' },
      `${headline(review)}, in ${review.games.toLocaleString('en')} bot playtests.`,
    ),
    make('nav', { 'aria-label': 'At a glance' }, ...tiles),
    ...sections.flatMap(([heading, findings]) => [
      make('h2', {}, heading),
      ...findings.map(article),
    ]),
    choices && make('h2', {}, choices.title),
    choices &&
      make('div', { class: 'sheet' }, make('p', { class: 'small' }, choices.note), table(choices)),
    make('footer', {}, make('p', {}, methodOf(review)), make('p', {}, METHOD)),
    ...details.map((finding) => finding.replay && viewer(finding, finding.replay)),
  );
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${make('span', {}, `${review.title}: design review`).innerHTML}</title>`,
    `<style>${STYLE}</style></head>`,
    `<body>${main.outerHTML}<script>${SCRIPT}</script></body></html>\n`,
  ].join('\n');
}
