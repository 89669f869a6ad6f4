// Searches for the smallest change of one number that mends a flaw, and confirms it on fresh seeds.
import { bare } from '../contest.ts';
import { findExample } from '../examples.ts';
import type { Finding } from '../format.ts';
import type { Notebook } from '../notebook.ts';
import { USUAL_BUDGET } from '../purse.ts';
import type { Contender, Studio } from '../studio.ts';
import type { Ailment } from './ailments.ts';
import type { Cast } from './cast.ts';
import { Dial, type Reading } from './dial.ts';
import type { Knob } from './knobs.ts';
import { doubtOfNone, doubtOfRemedy, missOf } from './remedy-doubts.ts';
import { noRemedyFinding, remedyFinding } from './remedy-findings.ts';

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
  const readings: Reading[] = [];
  const gauge =
    (knob: Knob, name: string, part: number, relearns: boolean) =>
    async (changed: Studio, value: number) => {
      const bot = await playerOf(changed, cast, relearns ? allowance * SHARES.learning : 0);
      const found = await ailment.measure({
        studio: changed,
        bot,
        name,
        allowance: allowance * part,
        knob,
        value,
        isConfirming: relearns,
      });
      if (found) readings.push({ ...found, value });
      return found;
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
  for (const place of order.slice(0, MOST.searched)) {
    const dial = dialOf(knobs[place], SHARES.reading);
    let steps = await dial.search();
    if (steps === undefined) continue;
    const [far, near] = ailment.isTwoSided
      ? [await dial.read(steps), await dial.read(steps - 1)]
      : [];
    if (far && near && near.excess < -far.excess) steps--;
    const isMended = (reading: Reading) => missOf(ailment, reading) <= tolerance;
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
    const { path } = dial.knob;
    const set = `${path}=${last.value}`;
    const confirmed = isMended(last);
    const doubt = doubtOfRemedy(studio, ailment, last);
    const firm = confirmed && !doubt && !cast.beatenBy;
    notebook.remedies.push({
      subject,
      set,
      before: bare(before),
      after: bare(last.figure),
      confirmed,
      firm,
    });
    const changed = await studio.under({ [path]: last.value });
    return {
      ...remedyFinding(ailment, { dial, last, confirmed, firm, doubt }),
      replay: await findExample(changed, {
        subject: cast.main.style.bot.kind === 'solver' ? cast.learned : cast.main,
        shows: () => true,
        caption: () => `A game with ${set}.`,
      }),
    };
  }
  const paths = [...new Set(knobs.map(([{ path }]) => path))];
  const isWhole = knobs.length === ailment.knobs.length && order.length <= MOST.searched;
  return noRemedyFinding(ailment, paths, doubtOfNone(studio, ailment, { readings, isWhole }));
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
