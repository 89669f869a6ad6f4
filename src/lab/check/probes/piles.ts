// Finds the lists that a game draws from blind, and whoever can see what comes next.
import { digest } from '../../../engine/digest.ts';
import { firstDifference, isList, sameData } from '../../../engine/json.ts';
import { warning, type Finding } from '../finding.ts';
import { atPath, valueAt } from '../plain-data.ts';
import { allViewers } from '../position.ts';
import { spread, type Evidence } from './evidence.ts';
import { viewerName } from './leaks.ts';
import { without, withValue, type Place } from './places.ts';
import { whereIn, type Recording } from './recording.ts';

const GAMES_READ = 24;
const SWAPS = 40;
const FEWEST_SIGNS = 4;
/** A power that peeks shows the next card now and then. A leak shows it nearly always. */
const NEARLY_ALWAYS = 0.9;
/** A deck that is read by a counter never changes, so only its name can tell what it is. */
const DECK = /(^|\.)(deck|draw_?pile|stock|library)$/i;

interface Pile {
  readonly place: Place;
  readonly drawnFrom: 'front' | 'back';
}

function itemsAt(state: unknown, { path }: Place): unknown[] {
  const value = valueAt(state, path);
  return isList(value) ? value : [];
}

/** A pile is put in order by chance, and loses its items from one end, whatever is played. */
function asPile(place: Place, games: readonly Recording[]): Pile | undefined {
  const count = { front: 0, back: 0, picked: 0, byChance: 0, byPlay: 0 };
  const starts = games.map(({ steps }) => itemsAt(steps[0].state, place));
  const isDealt = starts.some((start) => !sameData(start, starts[0]));
  for (const { steps } of games) {
    let before: number[] = [];
    for (const [at, { state, drawn }] of steps.entries()) {
      const after = itemsAt(state, place).map((item) => digest(item));
      const gained = without(after, before).length;
      if (gained > 0) {
        count[(at === 0 ? isDealt : drawn > 0) ? 'byChance' : 'byPlay'] += gained;
      } else if (after.length > 0 && !sameData(before, after)) {
        const isBack = sameData(before.slice(0, after.length), after);
        const isFront = sameData(before.slice(-after.length), after);
        if (!isBack || !isFront) count[isBack ? 'back' : isFront ? 'front' : 'picked']++;
      }
      before = after;
    }
  }
  const { front, back, picked, byChance, byPlay } = count;
  const drawnFrom = front > back ? 'front' : 'back';
  const draws = count[drawnFrom];
  const isDrawn = draws >= FEWEST_SIGNS && draws >= 4 * (front + back + picked - draws);
  const isUntouchedDeck = front + back + picked === 0 && DECK.test(place.name);
  return (isDrawn || isUntouchedDeck) && byChance > 2 * byPlay ? { place, drawnFrom } : undefined;
}

function pilesOf({ places, games }: Evidence): Pile[] {
  return places.flatMap((place) => asPile(place, games.slice(0, GAMES_READ)) ?? []);
}

/** The state with a pile's next item changed for one from its middle, if those differ. */
function withOtherNext(state: unknown, { place, drawnFrom }: Pile): unknown {
  const items = [...itemsAt(state, place)];
  const [next, middle] = [drawnFrom === 'front' ? 0 : items.length - 1, items.length >> 1];
  if (items.length < 3 || sameData(items[next], items[middle])) return undefined;
  [items[next], items[middle]] = [items[middle], items[next]];
  return withValue(state, place, items);
}

export function comingDraw(evidence: Evidence): Finding | undefined {
  const { rules, games } = evidence;
  const positions = games.flatMap((game) =>
    game.steps.map(({ state }, at) => ({ game, at, state })),
  );
  for (const pile of pilesOf(evidence)) {
    const swaps = spread(positions, 10 * SWAPS).flatMap((position) => {
      const other = rules.outcome(position.state) ? undefined : withOtherNext(position.state, pile);
      return other ? [{ ...position, other }] : [];
    });
    const tried = spread(swaps, SWAPS);
    for (const viewer of allViewers(rules)) {
      const shown = tried.flatMap(({ game, at, state, other }) => {
        const path = firstDifference(rules.view(state, viewer), rules.view(other, viewer));
        return path ? [{ game, at, path }] : [];
      });
      if (shown.length < Math.max(FEWEST_SIGNS, NEARLY_ALWAYS * tried.length)) continue;
      const [{ game, at, path }] = shown;
      const message = `The view of ${viewerName(viewer)}${atPath(path)}, gives away what will be drawn next from ${pile.place.name}. Unless that lies face up, show only how many are left, and have hidden.sample shuffle them`;
      return warning('coming-draw', message, whereIn(game, at));
    }
  }
  return undefined;
}

/** Without a `view`, everyone sees the whole state. */
export function missingView(evidence: Evidence): Finding | undefined {
  const { rules, games, places } = evidence;
  const [game] = games;
  // A shuffle of as many things as there are seats only settles the order of play.
  const shuffledAt = game.steps.findIndex(({ shuffled }) => shuffled > Math.max(2, rules.seats));
  const pile = pilesOf(evidence).at(0)?.place;
  if (shuffledAt < 0 && !pile) return undefined;
  const stateIn = ({ steps }: Recording) => steps.at(Math.max(0, shuffledAt))?.state;
  const varies = ({ path }: Place) =>
    games.some((other) => !sameData(valueAt(stateIn(other), path), valueAt(stateIn(game), path)));
  const names = [...new Set([...(pile ? [pile] : []), ...places.filter(varies)])].map(
    ({ name }) => name,
  );
  if (names.length === 0) return undefined;
  const message = `The rules shuffle, but have no view, so every player and bot sees all of ${names.slice(0, 4).join(', ')}. Write view and hidden for what lies face down. If it all lies face up, say so with view: (state) => state`;
  return warning('no-view', message, whereIn(game, Math.max(0, shuffledAt)));
}
