// What a search for a remedy came to, in words.
import { listed, plain } from '../../statistics/figures.ts';
import { capital } from '../examples.ts';
import type { Finding } from '../format.ts';
import type { Ailment } from './ailments.ts';
import { inPoints } from './choice-charts.ts';
import type { Dial, Reading } from './dial.ts';

interface Found {
  readonly dial: Dial;
  readonly last: Reading;
  readonly confirmed: boolean;
  readonly firm: boolean;
  readonly doubt: string | undefined;
}

const about = ({ subject }: Ailment) =>
  ({ part: 'remedies', level: 'note', subject, weight: 0 }) as const;

export function remedyFinding(ailment: Ailment, found: Found): Finding {
  const { dial, last, confirmed, firm, doubt } = found;
  const { name, before, figure, tell } = ailment;
  const { path, label, value: was } = dial.knob;
  const isOwn = path.includes('.') && !ailment.isTwoSided;
  const number = isOwn ? `the ${label.toLowerCase()} of ${name}` : path;
  const sentences = [
    `${confirmed ? 'A remedy' : 'The nearest to a remedy'} for ${name}: --set ${path}=${last.value} (it is now ${plain(was)}).`,
    `On fresh seeds, with players who know the new rules, ${figure} goes from ${tell(before)} to ${tell(last.figure)}.`,
    !confirmed && 'That falls short of the aim.',
    doubt && `This is tentative, as ${doubt}.`,
  ];
  const readings = [
    { value: was, figure: before },
    ...dial.readings.filter(({ value }) => value !== last.value),
    last,
  ];
  return {
    ...about(ailment),
    kind: confirmed ? 'remedy' : 'part-remedy',
    firm,
    title: `${confirmed ? 'Set' : 'It helps to set'} ${number} to ${last.value}`,
    text: sentences.filter(Boolean).join(' '),
    chart: {
      kind: 'lines',
      title: `${capital(figure)}, by ${path}`,
      axis: path,
      note: 'Points of score, out of 100.',
      scale: 'amount',
      reference: 0,
      points: readings.map((one) => ({ ...inPoints(one.figure, `${one.value}`), series: 'Score' })),
    },
  };
}

/** `paths` are the numbers that were tried. */
export function noRemedyFinding(ailment: Ailment, paths: string[], doubt?: string): Finding {
  const none = { ...about(ailment), kind: 'no-remedy', firm: false };
  if (paths.length === 0) {
    const text = `No remedy was searched for ${ailment.name}, as no option has a number that belongs to it. Make its numbers options, and the review will try them.`;
    return { ...none, title: 'There is no number to try', text };
  }
  const tried = `No remedy was found for ${ailment.name} by changing ${listed(paths, 4).replace(/ and (?!\d)/, ' or ')} alone.`;
  if (doubt === undefined)
    return { ...none, title: 'No one number mends it', text: `${tried} It may need another rule.` };
  return {
    ...none,
    kind: 'unknown-remedy',
    title: 'Whether one number mends it is unknown',
    text: `${tried} There may still be one, as ${doubt}.`,
  };
}
