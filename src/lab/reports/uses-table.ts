import { namesIn, type Result } from '../result.ts';
import { figure } from '../statistics/figures.ts';
import { scaleOf } from '../statistics/metrics.ts';
import { confidenceText, NEAR } from '../statistics/verdict.ts';
import type { Block } from './report.ts';

/** Every card or power, with those that go most with winning first. */
export function usesTable({ metrics, uses }: Result): Block[] {
  const cell = (key: string) => (metrics[key] ? figure(metrics[key], scaleOf(key)) : '–');
  const lead = (key: string) => {
    const use = uses?.[key];
    if (!use) return ['–', '–'];
    const { mean, confidence, verdict } = use;
    const marks = verdict === 'even' ? [0, -2 * NEAR, 2 * NEAR] : [0];
    const text = `${mean > 0 ? '+' : ''}${figure(use, 'points', marks).replace(' points', '')}`;
    const words = { differs: mean > 0 ? 'winning' : 'losing', even: 'neither', open: "can't tell" };
    return [confidence > 0.95 ? `${text}*` : text, words[verdict]];
  };
  const rows = namesIn(metrics, 'used')
    .sort((a, b) => (uses?.[b]?.mean ?? -2) - (uses?.[a]?.mean ?? -2))
    .map((key) => [
      metrics[`used.${key}`].label.replace(/: used$/, ''),
      ...['used', 'statistics', 'scoreIfUsed', 'scoreIfUnused'].map((group) =>
        cell(`${group}.${key}`),
      ),
      ...(uses ? lead(key) : []),
    ]);
  const head = ['', 'Games used in', 'Times a game', 'Score if used', 'Score if not'];
  if (rows.length === 0) return [];
  if (!uses) return [{ kind: 'table', title: 'Uses', rows: [head, ...rows] }];
  const widened = Object.values(uses).find(({ confidence }) => confidence > 0.95);
  const note = `Lead is how many points more its users scored than those who could have used it and didn't.${widened ? ` * Bounds ${confidenceText(1 - widened.confidence)}.` : ''}`;
  return [{ kind: 'table', title: 'Uses', note, rows: [[...head, 'Lead', 'Goes with'], ...rows] }];
}
