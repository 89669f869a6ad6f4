import { Course, type Budget } from '../../ai/learn/course.ts';
import { isTiny, type Layout, type Model } from '../../ai/learn/layout.ts';
import { digestText } from '../../engine/digest.ts';
import type { Classroom } from './classroom.ts';

/**
 * How much is learned. `full` is the default budget; `update` is for changed rules, `glance` for
 * one of many that are only being sifted, and `quick` for a challenger.
 */
export type Effort = 'full' | 'update' | 'glance' | 'quick';

export const LEARNING = 'Learning';

const FULL: Budget = { games: 240_000, work: 48e9, milliseconds: 125_000 };
const TINY_GAMES = 60_000;
const SHARES: Readonly<Record<Effort, number>> = {
  full: 1,
  update: 1 / 3,
  glance: 1 / 14,
  quick: 1 / 12,
};
const SAMPLES = { least: 1500, most: 6000 };
/** An earlier strategy that knows fewer of the game's traits and features than this is no place to start from. */
const RELATED = 0.5;

export interface Syllabus {
  readonly effort: Effort;
  readonly seed: string;
  /** A budget in games, in place of the effort's. */
  readonly games?: number;
  /** A budget in work, in place of the effort's. Its games are a share of the usual most. */
  readonly allowance?: Omit<Budget, 'games'> & { readonly share: number };
  readonly start?: Model;
}

/** Learns by self-play on the classroom's workers. If it is stopped, the course is as far as it got. */
export async function learn(room: Classroom, syllabus: Syllabus): Promise<Course | undefined> {
  const { seed, games } = syllabus;
  const report = (share: number) => room.control.preparing?.(LEARNING, share);
  const surveyed = async (model: Model | undefined, isSame: boolean, played: number) => {
    const samples = SHARES[syllabus.effort] < SHARES.update ? SAMPLES.least : SAMPLES.most;
    const lesson = { kind: 'survey', model, isSame, samples } as const;
    return (await room.take(lesson, { seed: `${seed}/survey-${played}` }))?.layout;
  };
  report(0);
  const fresh = await surveyed(undefined, false, 0);
  const start =
    fresh && syllabus.start && isRelated(syllabus.start.layout, fresh) ? syllabus.start : undefined;
  const layout = start ? await surveyed(start, false, 0) : fresh;
  if (!layout) return undefined;
  const effort = syllabus.effort === 'update' && !start ? 'full' : syllabus.effort;
  const budget =
    games === undefined
      ? budgetOf(effort, layout, syllabus.allowance)
      : { games, work: Infinity, milliseconds: Infinity };
  const course = new Course(budget, layout, start);
  let layoutId = digestText(layout);
  while (course.progress < 1 && !room.isStopped) {
    if (course.wantsSurvey) {
      course.adopt((await surveyed(course.model, true, course.games)) ?? course.model.layout);
      layoutId = digestText(course.model.layout);
    }
    const { from, to, drill } = course.nextRound();
    const slices = Math.ceil((to - from) / drill.slice);
    const deals = Math.ceil(slices / room.pool.size) * drill.slice;
    const lesson = { kind: 'practice', model: course.model, layoutId, drill } as const;
    const jobs = Array.from({ length: Math.ceil((to - from) / deals) }, (_, part) =>
      room.take(lesson, { seed }, from + part * deals, Math.min(to, from + (part + 1) * deals)),
    );
    // The first fault in the order of play is the one to tell, whichever worker met its own first.
    await Promise.allSettled(jobs);
    const batches = [];
    for (const job of jobs) batches.push(await job);
    if (room.isStopped) break;
    const milliseconds = batches.reduce((sum, batch) => sum + (batch?.milliseconds ?? 0), 0);
    course.learn(
      batches.flatMap((batch) => batch?.experience ?? []),
      milliseconds,
    );
    report(course.progress);
  }
  return course;
}

function budgetOf(effort: Effort, layout: Layout, allowance: Syllabus['allowance']): Budget {
  const share = SHARES[effort];
  const games = isTiny(layout) ? TINY_GAMES : FULL.games;
  if (allowance) return { ...allowance, games: Math.ceil(games * allowance.share) };
  const milliseconds = FULL.milliseconds * Math.max(share, SHARES.update);
  return { games: Math.round(games * share), work: FULL.work * share, milliseconds };
}

function isRelated(earlier: Layout, layout: Layout): boolean {
  const known = new Set([...earlier.traits, ...earlier.features.map(({ measure }) => measure)]);
  const isMostlyKnown = (names: readonly string[]) =>
    names.filter((name) => known.has(name)).length >= RELATED * names.length;
  return (
    earlier.board?.place === layout.board?.place &&
    isMostlyKnown(layout.traits) &&
    isMostlyKnown(layout.features.map(({ measure }) => measure))
  );
}
