import { Course, type Budget } from '../../ai/learn/course.ts';
import type { Layout, Model } from '../../ai/learn/layout.ts';
import { digestText } from '../../engine/digest.ts';
import type { Classroom } from './classroom.ts';

/**
 * How much is learned. `full` is the default budget; `update` is for changed rules, `glance` for
 * one of many that are only being sifted, and `quick` for a challenger.
 */
export type Effort = 'full' | 'update' | 'glance' | 'quick';

const FULL: Budget = { games: 240_000, work: 70e9, milliseconds: 140_000 };
const SHARES: Readonly<Record<Effort, number>> = {
  full: 1,
  update: 1 / 3,
  glance: 1 / 14,
  quick: 1 / 12,
};
const SAMPLES = { least: 1500, most: 6000 };
/** An earlier strategy that knows fewer of the game's traits than this is no place to start from. */
const RELATED = 0.6;

export interface Syllabus {
  readonly effort: Effort;
  readonly seed: string;
  /** A budget in games, in place of the effort's. */
  readonly games?: number;
  readonly start?: Model;
}

/** Learns by self-play on the classroom's workers. If it is stopped, the course is as far as it got. */
export async function learn(room: Classroom, syllabus: Syllabus): Promise<Course | undefined> {
  const { seed, games } = syllabus;
  const report = (share: number) => room.control.preparing?.('Learning', share);
  const surveyed = async (model: Model | undefined, isSame: boolean, played: number) => {
    const samples = SHARES[syllabus.effort] < SHARES.update ? SAMPLES.least : SAMPLES.most;
    const lesson = { kind: 'survey', model, isSame, samples } as const;
    return (await room.take(lesson, { seed: `${seed}/survey-${played}` }))?.layout;
  };
  report(0);
  const layout = await surveyed(syllabus.start, false, 0);
  if (!layout) return undefined;
  const start =
    syllabus.start && isRelated(syllabus.start.layout, layout) ? syllabus.start : undefined;
  const share = SHARES[syllabus.effort === 'update' && !start ? 'full' : syllabus.effort];
  const budget =
    games === undefined
      ? {
          games: Math.round(FULL.games * share),
          work: FULL.work * share,
          milliseconds: FULL.milliseconds * Math.max(share, SHARES.update),
        }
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

function isRelated(earlier: Layout, layout: Layout): boolean {
  const known = new Set(earlier.traits);
  const measures = new Set(earlier.features.map(({ measure }) => measure));
  const shareOf = (hits: boolean[]) => hits.filter(Boolean).length / hits.length || 0;
  return (
    !earlier.board === !layout.board &&
    shareOf(layout.traits.map((name) => known.has(name))) >= RELATED &&
    layout.features.some(({ measure }) => measures.has(measure))
  );
}
