// Plays a level with the checker in the player's place, and notes what lazy guesses would have got.
import { resolveOptions, Rng } from '../../src/engine/index.ts';
import { zulzo } from '../../src/games/zulzo/rules/game.ts';
import { pitchName, roomName, sourceName } from '../../src/games/zulzo/rules/names.ts';
import { plainText } from '../../src/games/zulzo/rules/rich-text.ts';
import type { View } from '../../src/games/zulzo/rules/view.ts';
import { speech } from '../../src/games/zulzo/rules/wording.ts';
import { answerTo, worldsOf, type Seen } from './checker.ts';

/** The words that a player is shown. */
export function seenIn({ floor, lines }: Pick<View, 'floor' | 'lines'>): Seen {
  return {
    doors: floor.doors.map((door) => ({ ...door, room: roomName(floor, door.room) })),
    sources: floor.sources.map((source, index) => ({
      name: sourceName(floor, index),
      room: roomName(floor, source.room),
      look: source.type === 'speaker' ? source.look : 'clear',
      lines: speech(floor, index, lines[index]).map(plainText),
    })),
  };
}

export const SHORTCUTS = ['most', 'least', 'last'] as const;

/** The doors that each shortcut would choose among. A door is named by its number, kind, colour or room. */
function shortcutsIn({ doors, sources }: Seen) {
  const text = sources.flatMap(({ lines }) => lines).join(' ');
  const mentions = doors.map(({ number, kind, colour, room }) => {
    const names = new RegExp(`\\b(door ${number}|${kind}|${colour}|${room})\\b`, 'g');
    return [...text.matchAll(names)].map(({ index }) => index);
  });
  const top = (score: (places: number[]) => number) => {
    const scores = mentions.map(score);
    return doors.flatMap((_, door) => (scores[door] === Math.max(...scores) ? [door] : []));
  };
  return {
    most: top((places) => places.length),
    least: top((places) => -places.length),
    last: top((places) => places.at(-1) ?? -1),
  };
}

export interface Audit {
  readonly seen: Seen;
  readonly safe: number;
  /** Whether the checker found one world only, and its answers lost no life. */
  readonly sound: boolean;
  readonly shortcuts: ReturnType<typeof shortcutsIn>;
}

/** One audit for each puzzle of the level. */
export function audit(level: string, seed: string): Audit[] {
  const options = resolveOptions(zulzo, {}, level);
  const rules = zulzo.rules(options, zulzo.rulesVersion);
  const rng = new Rng(seed);
  const state = rules.setup(rng);
  const play = (text: string) => rules.apply(state, 0, rules.notation.parse(text), rng);
  const look = () => rules.view(state, 0);
  return options.level.puzzles.map((_, index) => {
    if (index > 0) play('next');
    const { floor } = look();
    const buttons = Array.from({ length: floor.pitches }, (_, pitch) => pitchName(floor, pitch));
    for (const source of floor.sources.keys()) {
      play(`ask:${source + 1}`);
      const tune = look().tunes[source].map((pitch) => buttons[pitch]);
      for (const note of answerTo(tune)) play(`note:${source + 1}:${buttons.indexOf(note) + 1}`);
      if (tune.length > 0) play(`ring:${source + 1}`);
    }
    const seen = seenIn(look());
    const worlds = worldsOf(seen);
    play(`open:${worlds[0].safe.number}`);
    const { phase, slips } = look().climb;
    const sound = worlds.length === 1 && phase === 'solved' && slips === 0;
    return { seen, safe: state.puzzle.safe, sound, shortcuts: shortcutsIn(seen) };
  });
}

/** How many percentage points a shortcut is above chance. Among equals it picks at random. */
export function edgeOf(audits: readonly Audit[], shortcut: (typeof SHORTCUTS)[number]): number {
  const gains = audits.map(({ seen, safe, shortcuts: { [shortcut]: picks } }) => {
    return Number(picks.includes(safe)) / picks.length - 1 / seen.doors.length;
  });
  return (100 * gains.reduce((sum, gain) => sum + gain, 0)) / audits.length;
}

/** Pearson's statistic against a uniform choice of door. All the audits have as many doors. */
export function chiSquare(audits: readonly Audit[], doorOf: (audit: Audit) => number): number {
  const { doors } = audits[0].seen;
  const expected = audits.length / doors.length;
  const counts = doors.map((_, door) => audits.filter((one) => doorOf(one) === door).length);
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}
