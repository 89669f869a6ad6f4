// A strip for each counter. One marker stands on its tens, and one on its ones.
import type { ReactNode } from 'react';
import { seatColour } from '../../faces/themes.ts';
import { blend, WHITE } from '../../faces/colour.ts';
import { rounded, times } from '../../faces/draw/paths.ts';
import { all } from '../../faces/draw/pen.tsx';
import type { Stock } from '../../faces/stock.ts';
import { titleOf } from './boards.tsx';
import { footer, inRuns, type Page, type Press } from './page.tsx';

const STRIP = { width: 186, height: 28 };
const PITCH = 31;

function strip({ pen }: Press, counter: Stock['counters'][number]): ReactNode {
  const { ink } = pen.theme;
  const { band, onBand, line, deep } = pen.tones(
    counter.seat === undefined ? '#59616e' : seatColour(pen.theme, counter.seat),
  );
  const hasIcon = pen.findIcon(counter.name) !== undefined;
  const cells = times(20, (at) => {
    const [x, y] = [44 + 14 * (at % 10), at < 10 ? 1.5 : 14.5];
    return (
      <>
        <path
          d={rounded({ x, y, width: 13, height: 12 }, 2)}
          fill={at < 10 || pen.savesInk ? WHITE : blend(deep, WHITE, 0.82)}
          stroke={line}
          strokeWidth={0.2}
        />
        {pen.label(String(at < 10 ? at : `${at - 10}0`), x + 6.5, y + 6, 6.5, 11, ink)}
      </>
    );
  });
  return (
    <>
      <path d={rounded({ x: 0, y: 0, ...STRIP }, 3)} fill={band} stroke={line} strokeWidth={0.3} />
      {hasIcon && pen.icon(counter.name, 22, 8.5, 11)}
      {pen.text(titleOf(counter).replace(', p', '\nP'), {
        x: 3,
        y: hasIcon ? 15 : 2,
        width: 38,
        height: hasIcon ? 11 : 24,
        size: 6.5,
        floor: 3,
        font: 'title',
        colour: onBand,
      })}
      {all(cells)}
    </>
  );
}

export function counterPages(press: Press, counters: Stock['counters']): Page[] {
  const [width, height] = press.paper;
  return inRuns(counters, Math.floor((height - 28) / PITCH)).map((run) => ({
    kind: 'counters',
    size: press.paper,
    content: (
      <>
        {all(
          run.map((counter, at) => (
            <g transform={`translate(${(width - STRIP.width) / 2} ${12 + at * PITCH})`}>
              {strip(press, counter)}
            </g>
          )),
        )}
        {footer(press, 'Counters: put a marker, such as a coin, on each row', 0)}
      </>
    ),
  }));
}
