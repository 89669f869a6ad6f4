import { unknownName } from '../../engine/errors.ts';
import type { Level } from '../../engine/index.ts';
import { isRecord, sameData } from '../../engine/json.ts';
import { resolveOptions } from '../../engine/options.ts';
import type { MatchRequest } from '../arcade.ts';
import { dailySeed, isDailySeed } from '../daily-seed.ts';
import { earnsProgress, type Origin } from '../origin.ts';
import type { Result } from '../result.ts';
import { createSignal } from '../signal.ts';
import { recordsOf } from '../storage/store.ts';
import type { Course, Scoring } from './definition.ts';
import { stageOf, type Progress, type Stage } from './progress.ts';
import { Results } from './results.ts';
import { plainScoring, type Win } from './win.ts';

/** A game's way through its levels. As a presentation's `campaign`, it earns and keeps progress. */
export interface Campaign<Best = unknown> {
  load(): Promise<Progress<Best>>;
  /** Starts a level, by default the next, with all that the player has earned. */
  request(level?: string): Promise<MatchRequest>;
  /** Forgets every result. */
  erase(): Promise<void>;
}

/** A campaign, with what the shell and the kit's components need of it. */
export class Tracker<Best> implements Campaign<Best> {
  readonly progress = createSignal<Progress<Best> | undefined>(undefined);
  private readonly levels: readonly Level[];
  private readonly extras: readonly Level[];
  private readonly results: Results<Best>;

  constructor(private readonly rules: Course<Best> & Scoring<Best>) {
    const { game, extras = [], bests } = rules;
    const records = recordsOf(bests);
    if (!records) throw new Error("A campaign's bests must be a store that defineStore made.");
    this.extras = extras;
    this.levels = (rules.levels ?? game.levels ?? []).filter(
      ({ id }) => !extras.some((extra) => extra.id === id),
    );
    this.results = new Results(records);
    this.results.listing.subscribe(() => this.progress.set(this.reckon()));
  }

  async load(): Promise<Progress<Best>> {
    await this.results.load();
    return this.reckon();
  }

  async request(wanted?: string): Promise<MatchRequest> {
    const { game, daily, carried } = this.rules;
    const progress = await this.load();
    const id = wanted ?? (progress.next ?? this.extras.at(0) ?? this.levels.at(-1))?.id;
    if (id === undefined) return {};
    const stage = stageOf(progress, id);
    const ids = [...this.levels, ...this.extras].map((level) => level.id);
    if (!stage) throw unknownName('level', id, ids);
    const isGames = game.levels?.some((level) => level.id === id);
    return {
      level: isGames ? id : undefined,
      changes: { ...(isGames ? {} : stage.options), ...(await carried?.into(id, progress)) },
      seed: id === daily ? dailySeed() : undefined,
      origin: this.originAt(stage),
    };
  }

  erase(): Promise<void> {
    return this.results.erase();
  }

  /**
   * The origin of a match that was started without one: a level's, if it has just that level's
   * options. With `anyCarried`, what the player brought to it may be anything.
   */
  async originOf(options: unknown, seed: string, anyCarried: boolean): Promise<Origin> {
    const { game, daily, carried } = this.rules;
    const open = anyCarried ? (carried?.options ?? []) : [];
    const fixed = (all: unknown) =>
      isRecord(all) ? { ...all, ...Object.fromEntries(open.map((key) => [key, null])) } : all;
    const { stages, extras } = await this.load();
    const stage = [...stages, ...extras].find((level) => {
      const isGames = game.levels?.some(({ id }) => id === level.id);
      const own = resolveOptions(
        game,
        isGames ? {} : level.options,
        isGames ? level.id : undefined,
      );
      const fitsSeed = (level.id === daily) === isDailySeed(seed);
      return fitsSeed && sameData(fixed(own), fixed(options));
    });
    return stage ? this.originAt(stage) : { kind: 'free' };
  }

  /** Keeps what a finished match earned. Hearing of it twice earns no more. */
  async record(result: Result): Promise<void> {
    const { origin, seed } = result;
    const { score, daily, countsEveryWin } = this.rules;
    const stage = stageOf(this.progress.get() ?? (await this.load()), origin?.level);
    // It was open when the match began, but the progress may have been erased since.
    if (!earnsProgress(origin) || !stage || stage.standing === 'locked') return;
    const best = score(result);
    const key = countsEveryWin ? `${stage.id}/${seed}` : stage.id;
    if (best !== undefined) await this.results.add(stage.id === daily ? seed : key, best);
  }

  private originAt({ id, standing }: Stage<Best>): Origin {
    if (standing === 'locked') return { kind: 'free' };
    return { kind: id === this.rules.daily ? 'daily' : 'campaign', level: id };
  }

  private reckon(): Progress<Best> {
    const { after, stars, daily, countsEveryWin } = this.rules;
    const { records = [], problems = [] } = this.results.listing.get() ?? {};
    const resultsOf = (id: string) =>
      records.filter(({ key }) => {
        if (id === daily) return key === dailySeed();
        return countsEveryWin ? key.startsWith(`${id}/`) : key === id;
      });
    const stageFor = (level: Level, earlier: readonly string[]): Stage<Best> => {
      const own = resultsOf(level.id);
      const needs = earlier.filter((id) => resultsOf(id).length === 0);
      const wins = new Set(own.map(({ key }) => key)).size;
      if (wins === 0) {
        return { ...level, needs, wins, stars: 0, standing: needs.length > 0 ? 'locked' : 'open' };
      }
      const best = own.map(({ value }) => value).reduce((a, b) => this.results.better(b, a));
      const earned = stars?.(best, level.id) ?? 0;
      return { ...level, needs: [], wins, best, stars: earned, standing: 'won' };
    };
    const stages = this.levels.map((level, index) =>
      stageFor(level, after?.(level.id) ?? (index > 0 ? [this.levels[index - 1].id] : [])),
    );
    const extras = this.extras.map((level) => stageFor(level, []));
    return { stages, extras, problems, next: stages.find(({ standing }) => standing === 'open') };
  }

  get hasStars(): boolean {
    return this.rules.stars !== undefined;
  }
}

/** With `bests` and `score`, a game keeps results of its own kind. */
export function defineCampaign<Best, View, Options>(
  definition: Scoring<Best, NoInfer<View>, NoInfer<Options>> & Course<NoInfer<Best>, View, Options>,
): Campaign<Best>;
export function defineCampaign<View, Options>(
  definition: Course<Win, View, Options>,
): Campaign<Win>;
export function defineCampaign(definition: Course<never> & Partial<Scoring<unknown>>): Campaign {
  const { game, bests, score } = definition;
  if (bests && score) return new Tracker<unknown>({ ...definition, bests, score });
  if (bests ?? score) throw new Error('A campaign needs both bests and score, or neither.');
  const course: Course<unknown> = definition;
  return new Tracker<Win>({ stars: ({ stars }) => stars, ...course, ...plainScoring(game) });
}

export function trackerOf<Best>(campaign: Campaign<Best>): Tracker<Best>;
export function trackerOf<Best>(campaign?: Campaign<Best> | false): Tracker<Best> | undefined;
export function trackerOf(campaign?: Campaign | false): unknown {
  if (campaign && !(campaign instanceof Tracker)) {
    throw new Error('A campaign must be what defineCampaign returns.');
  }
  return campaign || undefined;
}
