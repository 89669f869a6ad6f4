// Which bots played, and how far their word can be taken.
import { counted, listed } from '../../statistics/figures.ts';
import { bare, MARGIN, strict, type Contest } from '../contest.ts';
import { capital, findExample, wins } from '../examples.ts';
import type { Finding, Replay } from '../format.ts';
import type { Studio } from '../studio.ts';
import type { Cast } from './cast.ts';

/** What later parts found out about the bots. */
export interface Doubts {
  readonly sentences: string[];
}

export function trustExample(studio: Studio, { main, beatenBy }: Cast) {
  return findExample(studio, {
    subject: beatenBy?.subject ?? main,
    others: main,
    shows: beatenBy ? wins : () => true,
    caption: (who) =>
      beatenBy
        ? `${capital(who)} is ${beatenBy.subject.title}, and does better than the review's bot.`
        : "A game by the review's bot.",
  });
}

export function trustFinding(studio: Studio, cast: Cast, doubts: Doubts, replay?: Replay): Finding {
  const { main, solution, trials, beatenBy } = cast;
  const isExact = main.style.bot.kind === 'solver' && solution !== undefined;
  const games = counted(studio.strategy?.games ?? 0, 'game');
  const opening = isExact
    ? `The game is solved, in ${counted(solution.states, 'position')}, and the experiments use best play.`
    : main.title === cast.learned.title
      ? `The experiments were played by a strategy that was learned in ${games} of self-play.`
      : `The experiments were played by ${main.title}, which beat a strategy learned in ${games}.`;
  const [best] = beatenBy ? [beatenBy] : trials.toSorted((a, b) => b.lead.mean - a.lead.mean);
  const names = trials.map(shortTitle).filter((name) => name !== LESSER);
  const isShaky = beatenBy !== undefined || doubts.sentences.length > 0;
  const sentences = [
    opening,
    main.remark ?? '',
    cast.canRelearn ? '' : 'Under a ban it picks its next best move, but does not learn anew.',
    ...(solution && !isExact
      ? ['The game is also solved, so its value under best play is exact.']
      : []),
    `It was tried against ${listed([...names, ...(names.length < trials.length ? ['a second learner'] : [])])}. ${trials.length > 1 ? `The best of them, ${best.subject.title},` : 'That'} scores ${best.told}.`,
    ...(isExact ? [] : [learningVerdict(studio, cast), searchVerdict(studio, cast)]),
    ...doubts.sentences,
    beatenBy
      ? 'So only what is proven is marked firm. A larger budget buys a stronger bot.'
      : isExact
        ? ''
        : 'Findings are firm unless they are marked tentative.',
  ];
  return {
    part: 'trust',
    kind: isExact ? 'solved' : beatenBy ? 'weak-bots' : 'bots',
    level: isShaky ? 'note' : 'sound',
    firm: true,
    title: isExact
      ? 'Solved'
      : beatenBy
        ? 'Stronger play exists'
        : isShaky
          ? 'The bot has blind spots'
          : best.lead.mean > 2 * MARGIN * studio.scale
            ? 'Stronger play may exist'
            : 'No other bot did much better',
    text: sentences.filter(Boolean).join(' '),
    weight: 0,
    chart: {
      kind: 'intervals',
      title: `Other bots against ${main.title}`,
      note: 'How often each finishes ahead of it.',
      scale: 'share',
      reference: 0.5,
      points: trials.map((trial) => ({ ...bare(trial.ahead), label: shortTitle(trial) })),
    },
    replay,
  };
}

const LESSER = 'less learning';
const shortTitle = ({ subject: { style } }: Contest) =>
  style.bot.strategy === undefined ? style.bot.name : LESSER;

function learningVerdict({ scale }: Studio, { main, learned, trials }: Cast): string {
  if (main.title !== learned.title) return '';
  const [{ lead }] = trials;
  if (strict(lead).high < 0 && lead.mean < -MARGIN * scale)
    return 'More learning still makes it stronger, so small figures may move.';
  return lead.low > -2 * MARGIN * scale
    ? 'More learning adds little.'
    : 'There were too few games to tell whether more learning helps.';
}

function searchVerdict({ scale }: Studio, { search, trials, beatenBy }: Cast): string {
  if (beatenBy)
    return `${capital(beatenBy.subject.title)} is stronger, but too slow for so many games.`;
  const lead = trials.find(({ subject }) => subject === search)?.lead;
  if (!search)
    return 'No search was affordable within the budget, so a long plan may have been missed.';
  if (!lead) return 'No deeper search was affordable.';
  if (lead.low > 0) return `${capital(search.title)} plays a little better.`;
  return lead.high < 2 * MARGIN * scale
    ? `The deepest search that was affordable, ${search.style.bot.name}, adds little or nothing.`
    : 'There were too few games to tell whether search helps.';
}
