// The choices' verdicts, in sentences.
import { counted, listed } from '../../statistics/figures.ts';
import { points } from '../contest.ts';
import { capital, findExample, loses, teamName, wins } from '../examples.ts';
import type { Finding } from '../format.ts';
import type { Studio } from '../studio.ts';
import type { Catalogue } from '../table/census.ts';
import { nameOf } from '../table/wording.ts';
import type { Cast } from './cast.ts';
import type { Experiment } from './experiment.ts';
import type { Judge, Verdict } from './verdicts.ts';
import { LOSS, MOST_CHARTED, titleOf, chartOf } from './choice-charts.ts';

interface Evidence {
  readonly cast: Cast;
  readonly judge: Judge;
  readonly catalogue: Catalogue;
  readonly firm: ReadonlySet<Experiment>;
}

/** So many traps get a finding each, and the rest share one. */
const MOST_ALONE = 2;
const rounded = (share: number) =>
  share > 0 && share < 0.005 ? 'under 1%' : `${Math.round(100 * share)}%`;

export function overview(
  studio: Studio,
  judge: Judge,
  { leftOut }: Catalogue,
  isDraft = false,
): Finding {
  const measured = judge.all
    .filter(({ usage }) => usage.offers > 0)
    .sort((a, b) => b.worth.mean - a.worth.mean);
  const about = {
    part: 'choices',
    kind: 'worths',
    title: 'What each choice is worth',
    weight: 0.01,
  } as const;
  if (measured.length === 0)
    return {
      ...about,
      level: 'note',
      firm: true,
      text: 'No choice came up that could be taken away, so none has a worth.',
    };
  const open = measured.filter((one) => judge.verdictOf(one) === 'open');
  const twins = measured.filter((one) => one.twins.length > 1);
  const top = measured.slice(0, 3).map((one) => `${titleOf(judge, one)} at ${points(one.worth)}`);
  const who =
    studio.teams === 1
      ? teamName(studio, 0)
      : studio.seating.teams[0].length > 1
        ? 'one team'
        : 'one player';
  const count = measured.reduce((sum, one) => sum + one.twins.length, 0);
  const sentences = [
    `${count > 1 ? `Each of ${count} choices` : 'The one choice'} was forbidden to ${who} in turn. The most missed ${top.length > 1 ? 'are' : 'is'} ${listed(top)}.`,
    ...twins
      .slice(0, 3)
      .map(
        ({ twins: all }) =>
          `${listed(all.map((choice) => judge.knobs.titleOf(choice)))} are the same but for their names, and share their figures.`,
      ),
    leftOut > 0
      ? `${counted(leftOut, 'other move')}, such as the cells of a board, ${leftOut > 1 ? 'were' : 'was'} not measured one by one.`
      : '',
    open.length > 0 ? `The budget ran out before ${open.length} of them could be settled.` : '',
    isDraft ? 'It was stopped before the players could adapt to the bans.' : '',
  ];
  return {
    ...about,
    level: 'note',
    firm: !isDraft && open.length === 0,
    text: sentences.filter(Boolean).join(' '),
    chart: chartOf(judge, LOSS, measured),
  };
}

export async function choiceFindings(studio: Studio, evidence: Evidence): Promise<Finding[]> {
  const { judge, catalogue, cast } = evidence;
  const those = (verdict: Verdict) =>
    judge.all.filter((one) => judge.isDesigned(one) && judge.verdictOf(one) === verdict);
  const all = overview(studio, judge, catalogue);
  const best = judge.all.toSorted((a, b) => b.worth.mean - a.worth.mean).at(0);
  const absent = judge.knobs.neverOffered(catalogue.choices, catalogue.names);
  const traps = those('trap').sort((a, b) => b.forced.mean - a.forced.mean);
  const found = await Promise.all([
    ...those('too-strong').map((one) => tooStrong(studio, evidence, one)),
    mustHaves(studio, evidence, those('must-have')),
    ...[...traps.slice(0, MOST_ALONE).map((one) => [one]), traps.slice(MOST_ALONE)].map((some) =>
      shunned(studio, evidence, some, 'trap'),
    ),
    shunned(studio, evidence, those('dead'), 'dead'),
  ]);
  return [
    ...found.flat(),
    ...(absent.length > 0 ? [neverOffered(absent)] : []),
    {
      ...all,
      firm: all.firm && !cast.beatenBy,
      replay: best && (await winWith(studio, evidence, best)),
    },
  ];
}

const neverOffered = (names: readonly string[]): Finding => ({
  ...{ part: 'choices', kind: 'never-offered', level: 'note', firm: false, weight: 0.2 },
  title: 'Never on offer',
  text: `${listed(names, 8)} never came up as a legal move in the games that were surveyed, so ${names.length > 1 ? 'they were' : 'it was'} not measured.`,
});

function winWith(studio: Studio, { cast, judge }: Evidence, one: Experiment) {
  const { main } = cast;
  return findExample(studio, {
    subject: main,
    others: { ...main, style: { ...main.style, ban: one.choice } },
    takes: one.choice,
    shows: wins,
    caption: (who) =>
      `${capital(who)} takes ${judge.knobs.titleOf(one.choice)}, and does better than those who may not.`,
  });
}

async function tooStrong(studio: Studio, evidence: Evidence, one: Experiment): Promise<Finding> {
  const { judge } = evidence;
  const [name, cost] = [titleOf(judge, one), judge.knobs.costOf(one.choice)];
  const rivals = judge.rivalsOf(one).sort((a, b) => judge.rateOf(b) - judge.rateOf(a));
  const shown = [one, ...rivals.slice(0, MOST_CHARTED.peers - 1)];
  const title = `${name} is too strong${cost === undefined ? '' : ' for its cost'}`;
  const ratio = judge.rateOf(one) / judge.parOf(one);
  const beside =
    ratio > 10
      ? 'Most of the alternatives are worth next to nothing beside it.'
      : `${cost === undefined ? 'That is' : `At a cost of ${cost}, it gives`} about ${ratio.toFixed(1)} times ${cost === undefined ? 'what the better alternatives are worth' : 'as much for the price as the better alternatives do'}.`;
  const rateOf = (other: Experiment) => {
    const outlay = judge.outlayOf(other, judge.knobs.costOf(other.choice));
    const { mean, low, high } = other.worth;
    return { mean: mean / outlay, low: low / outlay, high: high / outlay };
  };
  const chartTitle = cost === undefined ? LOSS : 'Worth for each unit of cost that is spent on it';
  return {
    ...{ part: 'choices', kind: 'too-strong', level: 'flaw', title, subject: nameOf(one.choice) },
    firm: evidence.firm.has(one),
    text: `${title}: a player who may not take it loses ${points(one.worth)} of score. ${beside} It is taken in ${rounded(one.usage.taken)} of the games that offer it.`,
    weight: 0.3 + (3 * one.worth.mean) / studio.scale,
    chart: chartOf(judge, chartTitle, shown, rateOf),
    replay: await winWith(studio, evidence, one),
  };
}

async function mustHaves(
  studio: Studio,
  evidence: Evidence,
  all: Experiment[],
): Promise<Finding[]> {
  const { judge, firm } = evidence;
  if (all.length === 0) return [];
  const [first] = all.sort((a, b) => b.worth.mean - a.worth.mean);
  const losses = all.map((one) => `${points(one.worth)} without ${titleOf(judge, one)}`);
  const title =
    all.length > 1
      ? `${all.length} choices are must-haves`
      : `${titleOf(judge, first)} is a must-have`;
  return [
    {
      ...{
        part: 'choices',
        kind: 'must-have',
        level: 'note',
        title,
        subject: nameOf(first.choice),
      },
      firm: all.every((one) => firm.has(one)),
      text: `${title}: ${evidence.cast.canRelearn ? 'even after adapting, ' : ''}a player loses ${listed(losses, 6)}. That is as it should be for the heart of a game, but not for one option among many.`,
      weight: 0.3,
      chart: chartOf(judge, LOSS, all),
      replay: await winWith(studio, evidence, first),
    },
  ];
}

async function shunned(
  studio: Studio,
  evidence: Evidence,
  all: Experiment[],
  kind: 'trap' | 'dead',
): Promise<Finding[]> {
  const { judge, firm, cast } = evidence;
  if (all.length === 0) return [];
  const [first] = all.sort((a, b) => b.forced.mean - a.forced.mean);
  const names = listed(
    all.flatMap(({ twins }) => twins.map((choice) => judge.knobs.titleOf(choice))),
  );
  const isMany = all.length > 1 || first.twins.length > 1;
  const what =
    kind === 'dead' ? `${isMany ? 'are' : 'is'} dead` : isMany ? 'are traps' : 'is a trap';
  const costs = all.map(
    (one) => `${points(one.forced)}${all.length > 1 ? ` with ${titleOf(judge, one)}` : ''}`,
  );
  const taken = rounded(Math.max(...all.map(({ usage }) => usage.taken)));
  const isFirm = firm.has(first);
  return [
    {
      ...{ part: 'choices', kind, firm: isFirm, subject: nameOf(first.choice) },
      level: isFirm ? 'flaw' : 'note',
      title: all.length > 3 ? `${counted(all.length, 'choice')} ${what}` : `${names} ${what}`,
      text: `${names} ${what}: a player who is made to take ${isMany ? 'one' : 'it'} at every chance loses ${listed(costs, 5)}. Good play takes ${isMany ? 'each' : 'it'} in ${isMany ? 'at most ' : ''}${taken} of the games that offer it, and ${isMany ? 'the first' : 'it'} is worth ${points(first.worth)}.`,
      weight: (first.forced.mean / studio.scale) * 0.4,
      chart: chartOf(
        judge,
        'What a player loses by being made to take it',
        judge.all.filter((one) => one.forced.count > 0 && judge.isDesigned(one)),
        ({ forced }) => forced,
      ),
      replay: await findExample(studio, {
        subject: { ...cast.main, style: { ...cast.main.style, force: first.choice } },
        others: cast.main,
        takes: first.choice,
        shows: loses,
        caption: (who) =>
          `${capital(who)} is made to take ${judge.knobs.titleOf(first.choice)}, and loses by it.`,
      }),
    },
  ];
}
