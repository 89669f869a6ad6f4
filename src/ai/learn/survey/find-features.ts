import { digest } from '../../../engine/digest.ts';
import { MAX_FEATURES, type Feature, type Layout } from '../layout.ts';
import { Names } from '../names.ts';
import type { Sample } from '../samples.ts';
import { Things } from '../things.ts';
import { ViewReader } from '../view-reader.ts';

const MOST_MEASURES = 3000;
/** An amount gets a feature for each of about this many steps, as well as one for itself. */
const STEPS = 6;
/** A measure that is nearly always the same would otherwise get huge values when it isn't. */
const LEAST_SCALE = 0.5;

type Source = Pick<Feature, 'measure' | 'rivals' | 'from'>;

interface Candidate {
  readonly source: Source;
  readonly column: Float32Array;
  readonly merit: number;
}

export const featureName = ({ measure, rivals, from }: Source) =>
  `${measure}${rivals ? ' lead' : ''}${from === undefined ? '' : ` ≥ ${from}`}`;

/** Picks the measures that vary most. Those of an `earlier` layout stay, as they have weights. */
export function findFeatures(
  samples: readonly Sample[],
  layout: Omit<Layout, 'features' | 'traits'>,
  earlier: readonly Feature[],
): Feature[] {
  const columns = readColumns(samples, layout);
  const columnOf = ({ measure, rivals, from }: Source) => {
    const others = (rivals ?? []).flatMap((name) => columns.get(name) ?? []);
    return columns.get(measure)?.map((own, at) => {
      const value = rivals ? own - Math.max(...others.map((other) => other[at])) : own;
      return from === undefined ? value : Number(value >= from);
    });
  };
  const candidates: Candidate[] = [];
  const offer = (source: Source, merit: number) => {
    const column = columnOf(source);
    if (column) candidates.push({ source, column, merit: merit * variety(column) });
    return column;
  };
  const rivalsOf = (measure: string) =>
    Array.from({ length: layout.seats - 1 }, (_, turn) => measure.replace('@0', `@${turn + 1}`));

  for (const { measure, rivals, from } of earlier) {
    if ((rivals?.length ?? layout.seats - 1) === layout.seats - 1)
      offer({ measure, rivals, from }, 20);
  }
  for (const measure of columns.keys()) {
    const isAmount = !/ (count of|is) |\.last$/.test(measure);
    const merit = (isAmount ? 4 : 1) * (/@[1-9]/.test(measure) ? 0.4 : 1);
    const hasLead =
      isAmount && measure.includes('@0') && rivalsOf(measure).every((one) => columns.has(one));
    for (const source of [
      { measure },
      ...(hasLead ? [{ measure, rivals: rivalsOf(measure) }] : []),
    ]) {
      const column = offer(source, 2 * merit);
      const isStepped = isAmount || new Set(column).size > 2;
      for (const from of column && isStepped ? stepsOf(column, isAmount ? STEPS : 2) : []) {
        if (column && !hasStepNear(earlier, { ...source, from }, column))
          offer({ ...source, from }, merit / 2);
      }
    }
  }
  const seen = new Set<number>();
  const features: Feature[] = [];
  for (const { source, column, merit } of candidates.sort((a, b) => b.merit - a.merit)) {
    const key = column.reduce((hash, value) => digest(value, hash), 0);
    if (merit === 0 || seen.has(key) || features.length === MAX_FEATURES) continue;
    seen.add(key);
    const mean = column.reduce((sum, value) => sum + value, 0) / column.length;
    const variance = column.reduce((sum, value) => sum + (value - mean) ** 2, 0) / column.length;
    const isWhole = column.every(Number.isInteger);
    const scale = Math.max(Math.sqrt(variance), isWhole ? LEAST_SCALE : 1e-6);
    features.push({
      ...source,
      mean: Number(mean.toPrecision(5)),
      scale: Number(scale.toPrecision(5)),
    });
  }
  return features;
}

/** Whether an earlier feature cuts the samples at nearly the same place. */
function hasStepNear(
  earlier: readonly Feature[],
  step: Required<Pick<Source, 'from'>> & Source,
  column: Float32Array,
) {
  return earlier.some(({ measure, rivals, from }) => {
    if (measure !== step.measure || !rivals !== !step.rivals || from === undefined) return false;
    const between = column.filter((value) => value >= from !== value >= step.from).length;
    return between < column.length / (2 * STEPS);
  });
}

function readColumns(samples: readonly Sample[], layout: Omit<Layout, 'features' | 'traits'>) {
  const names = Names.growing(MOST_MEASURES);
  const shapes = new Map(layout.shapes);
  const reader = new ViewReader(layout.seats, shapes, new Things(layout), names, new Names([]));
  const columns: Float32Array[] = [];
  samples.forEach(({ view, seat }, at) => {
    reader.read(view, seat);
    for (let place = 0; place < names.all.length; place++) {
      (columns[place] ??= new Float32Array(samples.length))[at] = reader.measures[place];
    }
  });
  return new Map(names.all.map((name, place) => [name, columns[place]]));
}

/** From 0 if it hardly varies, to 1 if no value comes in more than half of the samples. */
function variety(column: Float32Array): number {
  const middle = column.toSorted()[column.length >> 1];
  const others = column.reduce((count, value) => count + Number(value !== middle), 0);
  return others < Math.min(10, column.length / 50)
    ? 0
    : Math.sqrt(Math.min(1, (2 * others) / column.length));
}

/** Values that cut the samples into about equal parts, with one more near each end. */
function stepsOf(column: Float32Array, parts: number): number[] {
  const sorted = column.toSorted();
  const distinct = [...new Set(sorted)];
  if (distinct.length <= 2) return [];
  if (parts === 2) return [distinct[1]];
  if (distinct.length <= parts + 1) return distinct.slice(1);
  const shares = [0.04, ...Array.from({ length: parts - 1 }, (_, cut) => (cut + 1) / parts), 0.96];
  const cuts = shares.map((share) =>
    Math.max(sorted[Math.floor(share * sorted.length)], distinct[1]),
  );
  return [...new Set(cuts)];
}
