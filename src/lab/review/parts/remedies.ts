// Searches for the smallest change of one number that mends a flaw, and confirms it on fresh seeds.
import type { Interval } from '../../statistics/bounds.ts';
import { listed, plain } from '../../statistics/figures.ts';
import { bare } from '../contest.ts';
import { capital, findExample } from '../examples.ts';
import type { Finding } from '../format.ts';
import type { Notebook } from '../notebook.ts';
import { USUAL_BUDGET } from '../purse.ts';
import type { Contender, Studio } from '../studio.ts';
import type { Cast } from './cast.ts';
import { inPoints } from './choice-charts.ts';
import { Dial, type Reading } from './dial.ts';
import type { Knob } from './knobs.ts';

/** A flaw, and how to tell whether a change has mended it. */
export interface Ailment {
  readonly subject: string;
  readonly name: string;
  readonly before: Interval;
  /** The numbers to try, likeliest first, each with the ways in which it may go. */
  readonly knobs: readonly (readonly [Knob, 1 | -1])[];
  /** What its figure is called, and the figure in words. */
  readonly figure: string;
  tell(this: void, figure: Interval): string;
  /** A seat can be mended too far, and is then best at the value that is nearest to even. */
  readonly isTwoSided: boolean;
  /** How far beyond the aim a confirmed figure may be. */
  readonly tolerance: number;
  measure(this: void, trial: Trial): Promise<Omit<Reading, 'value'> | undefined>;
}

export interface Trial {
  readonly studio: Studio;
  readonly bot: Contender;
  readonly name: string;
  readonly allowance: number;
  readonly knob: Knob;
  readonly value: number;
  /** Whether the seeds are fresh, and the bot has learned the changed rules. */
  readonly isConfirming: boolean;
}

const MOST = { screened: 12, searched: 2, confirmations: 3 };
/** Of a remedy's allowance. */
const SHARES = { screening: 0.2, reading: 0.07, learning: 0.22, confirming: 0.16 };

export async function remedy(
  studio: Studio,
  cast: Cast,
  ailment: Ailment,
  about: { allowance: number; notebook: Notebook },
): Promise<Finding> {
  const { allowance, notebook } = about;
  const { subject, before, tolerance } = ailment;
  const gauge =
    (knob: Knob, name: string, part: number, relearns: boolean) =>
    async (changed: Studio, value: number) => {
      const bot = await playerOf(changed, cast, relearns ? allowance * SHARES.learning : 0);
      return ailment.measure({
        studio: changed,
        bot,
        name,
        allowance: allowance * part,
        knob,
        value,
        isConfirming: relearns,
      });
    };
  const dialOf = ([knob, direction]: Ailment['knobs'][number], part: number) =>
    new Dial(studio, knob, direction, gauge(knob, 'remedy', part, false));
  const knobs = ailment.knobs.slice(0, MOST.screened);
  const screened =
    knobs.length === 1
      ? []
      : await Promise.all(
          knobs.map((knob) => dialOf(knob, SHARES.screening / knobs.length).read(4)),
        );
  // The likelier numbers go first unless another does clearly more.
  const promise = (place: number) =>
    Math.max(0, screened.at(place)?.excess ?? Infinity) + place * tolerance * 0.2;
  const sign = Math.sign(before.mean);
  const isPromising = (reading?: Reading) =>
    reading &&
    sign * (before.mean - reading.figure.mean) > (reading.figure.high - reading.figure.low) / 4;
  const isBetter = ({ figure }: Reading) =>
    sign > 0 ? figure.high < before.low : figure.low > before.high;
  const order = [...knobs.keys()]
    .filter((place) => knobs.length === 1 || isPromising(screened[place]))
    .sort((a, b) => promise(a) - promise(b));
  const common = { part: 'remedies', subject, weight: 0 } as const;
  for (const place of order.slice(0, MOST.searched)) {
    const dial = dialOf(knobs[place], SHARES.reading);
    let steps = await dial.search();
    if (steps === undefined) continue;
    const [far, near] = ailment.isTwoSided
      ? [await dial.read(steps), await dial.read(steps - 1)]
      : [];
    if (far && near && near.excess < -far.excess) steps--;
    const isMended = ({ excess }: Reading) =>
      (ailment.isTwoSided ? Math.abs(excess) : excess) <= tolerance;
    let last: Reading | undefined;
    const tried = new Set([dial.knob.value]);
    while (
      tried.size <= MOST.confirmations &&
      !tried.has(dial.valueAt(steps)) &&
      !(last && isMended(last))
    ) {
      tried.add(dial.valueAt(steps));
      last =
        (await dial.tryValue(
          dial.valueAt(steps),
          gauge(dial.knob, `confirm-${tried.size}`, SHARES.confirming, true),
        )) ?? last;
      steps += last && last.excess < 0 ? -1 : 1;
    }
    if (
      !last ||
      !isBetter(last) ||
      (!isMended(last) && place !== order.slice(0, MOST.searched).at(-1))
    )
      continue;
    const { path, label, value: was } = dial.knob;
    const set = `${path}=${last.value}`;
    const confirmed = isMended(last);
    notebook.remedies.push({
      subject,
      set,
      before: bare(before),
      after: bare(last.figure),
      confirmed,
    });
    const readings = [
      { value: was, figure: before },
      ...dial.readings.filter(({ value }) => value !== last.value),
      last,
    ];
    const changed = await studio.under({ [path]: last.value });
    return {
      ...{
        ...common,
        kind: confirmed ? 'remedy' : 'part-remedy',
        level: 'note',
        firm: confirmed && !cast.beatenBy,
      },
      title: `${confirmed ? 'Set' : 'It helps to set'} ${path.includes('.') && !ailment.isTwoSided ? `the ${label.toLowerCase()} of ${ailment.name}` : path} to ${last.value}`,
      text: `${confirmed ? 'A remedy' : 'The nearest to a remedy'} for ${ailment.name}: --set ${set} (it is now ${plain(was)}). On fresh seeds, with players who know the new rules, ${ailment.figure} goes from ${ailment.tell(before)} to ${ailment.tell(last.figure)}.${confirmed ? '' : ' That falls short of the aim.'}`,
      chart: {
        ...{
          kind: 'lines',
          title: `${capital(ailment.figure)}, by ${path}`,
          axis: path,
          note: 'Points of score, out of 100.',
          scale: 'amount',
          reference: 0,
        },
        points: readings.map(({ value, figure }) => ({
          ...inPoints(figure, `${value}`),
          series: 'Score',
        })),
      },
      replay: await findExample(changed, {
        subject: cast.main.style.bot.kind === 'solver' ? cast.learned : cast.main,
        shows: () => true,
        caption: () => `A game with ${set}.`,
      }),
    };
  }
  const paths = [...new Set(knobs.map(([{ path }]) => path))];
  const text =
    paths.length === 0
      ? `No remedy was searched for ${ailment.name}, as no option has a number that belongs to it. Make its numbers options, and the review will try them.`
      : `No remedy was found for ${ailment.name} by changing ${listed(paths, 4).replace(/ and (?!\d)/, ' or ')} alone. It may need another rule.`;
  return {
    ...common,
    kind: 'no-remedy',
    level: 'note',
    firm: false,
    title: 'No one number mends it',
    text,
  };
}

/** The main bot under changed rules. With an allowance, one that learned the old ones learns the new. */
async function playerOf(
  changed: Studio,
  { main, learned }: Cast,
  allowance: number,
): Promise<Contender> {
  const { kind, strategy } = main.style.bot;
  if (kind !== 'learned' && kind !== 'solver') return main;
  if (allowance === 0) return kind === 'solver' ? learned : main;
  const size = changed.purse.seconds / USUAL_BUDGET / 6;
  changed.adopt(await changed.learn('relearn', allowance, size, changed.strategy?.model));
  return kind === 'solver' || strategy !== undefined ? learned : main;
}
