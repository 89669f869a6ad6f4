// What changed on a table in one drawing of it. Pieces report here, so that a whole deal is one sound and one sentence.
import { announce } from '../announcer.tsx';
import { playSound } from '../audio.ts';
import { DOUBLE_PRESS_MS } from '../input/controls-shown.ts';
import { listOf, t } from '../language/words.ts';
import { TABLE_SOUNDS, type TableSound } from './sounds.ts';

/** In pixels. */
const SAME_SPOT = 20;
const STAGGER_MS = 55;
const MOST_STAGGERED = 6;

/** A piece as it was last seen. */
export interface Trace {
  readonly box: DOMRect;
  readonly width: number;
  readonly face: Element | undefined;
  readonly isDown: boolean;
  readonly zone: string | undefined;
}

export class Happenings {
  private readonly traces = new Map<string, Trace>();
  private readonly arrivals = new Map<string, string[]>();
  private readonly sounds = new Set<TableSound>();
  private news: string[] = [];
  private travellers = 0;
  private isDue = false;
  private lastTap: { piece: Element | null; x: number; y: number; time: number } | undefined;

  leave(id: string, trace: Trace): void {
    this.traces.set(id, trace);
    this.tellSoon();
  }

  traceOf(id: string): Trace | undefined {
    return this.traces.get(id);
  }

  /** Returns how many milliseconds this piece waits for those before it. */
  travel(name: string, zone: string | undefined): number {
    if (zone !== undefined) this.arrivals.set(zone, [...(this.arrivals.get(zone) ?? []), name]);
    this.tellSoon();
    return Math.min(MOST_STAGGERED, this.travellers++) * STAGGER_MS;
  }

  /** Whether a tap is the second half of a double one, on a piece that has slid to where the first was. */
  isSlip(piece: Element | null, x: number, y: number): boolean {
    const { lastTap: last } = this;
    const time = performance.now();
    const isEcho =
      last && time - last.time < DOUBLE_PRESS_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT;
    if (isEcho && last.piece !== piece) return true;
    this.lastTap = { piece, x, y, time };
    return false;
  }

  note(sound: TableSound | undefined, sentence: string | undefined): void {
    if (sound) this.sounds.add(sound);
    if (sentence) this.news.push(sentence);
    this.tellSoon();
  }

  private tellSoon(): void {
    if (!this.isDue) queueMicrotask(() => this.tell());
    this.isDue = true;
  }

  private tell(): void {
    for (let at = 0; at < Math.min(MOST_STAGGERED, this.travellers); at++)
      playSound(TABLE_SOUNDS.slide, (at * STAGGER_MS) / 1000);
    for (const sound of this.sounds) playSound(TABLE_SOUNDS[sound]);
    const arrived = [...this.arrivals].map(([zone, names]) =>
      t('To {zone}: {pieces}.', { zone, pieces: listOf(counted(names)) }),
    );
    const sentences = [...arrived, ...this.news];
    if (sentences.length > 0) announce(sentences.join(' '));
    for (const kept of [this.traces, this.arrivals, this.sounds]) kept.clear();
    this.news = [];
    this.travellers = 0;
    this.isDue = false;
  }
}

function counted(names: readonly string[]): string[] {
  return [...new Set(names)].map((name) => {
    const { length } = names.filter((other) => other === name);
    return length > 1 ? `${length} × ${name}` : name;
  });
}
