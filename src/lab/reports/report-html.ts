import { blockRows } from './block-rows.ts';
import { drawChart } from './chart.ts';
import { isWide, type Block, type Report } from './report.ts';

const STYLE = `
:root { color-scheme: light dark; --chart-accent: light-dark(#2f6fb5, #7db2e8); --chart-second: light-dark(#b5651d, #f0a15e); }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 0 auto; padding: 1.5rem; }
h1 { margin-bottom: 0.25rem; }
h2 { font-size: 1.05rem; margin: 0 0 0.5rem; }
ul { font-size: 1.1rem; padding-left: 1.2rem; }
p, summary { opacity: 0.8; font-size: 0.9rem; margin: 0.25rem 0; overflow-wrap: anywhere; }
.blocks { columns: 28rem; column-gap: 1rem; }
section.wide { column-span: all; margin-top: 1rem; }
section { break-inside: avoid; margin-bottom: 1rem; padding: 1rem; border: 1px solid #8884; border-radius: 10px; overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-size: 0.85rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 0.4rem; text-align: right; border-bottom: 1px solid #8883; }
td { white-space: nowrap; }
tr > :first-child { text-align: left; }
`;

const elementsOf =
  (document: Document) =>
  (tag: string, ...children: (string | Node)[]) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };

export function tableOf(block: Block, document: Document): Element {
  const element = elementsOf(document);
  const [head, ...rows] = blockRows(block);
  const headings = element('tr', ...head.map((cell) => element(cell === '' ? 'td' : 'th', cell)));
  const body = rows.map(([name, ...cells]) =>
    element('tr', element('th', name), ...cells.map((cell) => element('td', cell))),
  );
  return element('table', element('thead', headings), element('tbody', ...body));
}

/**
 * A report as one page that needs no other file. `document` is an empty HTML document to build
 * it in. All text goes in as text nodes, so nothing in a name can become markup.
 */
export function reportHtml(report: Report, document: Document): string {
  const element = elementsOf(document);
  const table = (block: Block) => tableOf(block, document);
  const section = (block: Block) => {
    const content =
      block.kind === 'table'
        ? [table(block)]
        : [
            drawChart(block, document, isWide(block) ? 1000 : 520),
            element('details', element('summary', 'Figures'), table(block)),
          ];
    const made = element(
      'section',
      element('h2', block.title),
      ...(block.note ? [element('p', block.note)] : []),
      ...content,
    );
    if (isWide(block)) made.className = 'wide';
    return made;
  };

  const blocks = element('div', ...report.blocks.map(section));
  blocks.className = 'blocks';
  const findings = element('ul', ...report.findings.map((finding) => element('li', finding)));
  const main = element(
    'main',
    element('h1', report.title),
    element('p', report.method),
    findings,
    blocks,
  );
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${element('span', report.title).innerHTML}</title>`,
    `<style>${STYLE}</style></head>`,
    `<body>${main.outerHTML}</body></html>\n`,
  ].join('\n');
}
