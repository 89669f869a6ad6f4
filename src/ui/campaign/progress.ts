import type { Level } from '../../engine/index.ts';

/** A level, and how the player stands with it. */
export interface Stage<Best = unknown> extends Level {
  readonly standing: 'won' | 'open' | 'locked';
  /** The ids of the levels that are still to be won before it opens. */
  readonly needs: readonly string[];
  readonly best?: Best;
  /** 0 until it is won. */
  readonly stars: number;
  /** How often it was won. It is at most 1, unless the campaign counts every win. */
  readonly wins: number;
}

export interface Progress<Best = unknown> {
  readonly stages: readonly Stage<Best>[];
  readonly extras: readonly Stage<Best>[];
  /** The first level that is open and not yet won. */
  readonly next?: Stage<Best>;
  /** Why any records can't be read. */
  readonly problems: readonly string[];
}

export function stageOf<Best>({ stages, extras }: Progress<Best>, id: string | undefined) {
  return [...stages, ...extras].find((stage) => stage.id === id);
}

/** Where a player goes from this level: the next one in order that is not locked. */
export function stageAfter<Best>({ stages }: Progress<Best>, id: string | undefined) {
  const place = stages.findIndex((stage) => stage.id === id);
  return stages.find(({ standing }, index) => place >= 0 && index > place && standing !== 'locked');
}
