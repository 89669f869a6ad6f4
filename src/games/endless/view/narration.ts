// Words for the screen and for screen readers. None of them may give an unclaimed line away.
import type { Finish } from '../../../ui/index.ts';
import { pointsOn, type Line } from '../rules/move.ts';
import { lengthNeeded, sparesTile, type Options } from '../rules/options.ts';
import type { Event } from '../rules/play.ts';
import { pointOf, radiusOf, tileAt, type Point } from '../rules/rings.ts';
import { EMPTY, type View } from '../rules/state.ts';
import type { TableProps } from './props.ts';

export const LETTERS = ['X', 'O'];
const NUMBERS = ['three', 'four', 'five'];
/** How far along each line `describeAround` reads. */
const EARSHOT = 4;

/** From the middle, so that a tile keeps its name as the board grows. */
function placeName({ x, y }: Point): string {
  const across = x !== 0 && `${Math.abs(x)} ${x < 0 ? 'left' : 'right'}`;
  const down = y !== 0 && `${Math.abs(y)} ${y < 0 ? 'up' : 'down'}`;
  return [across, down].filter(Boolean).join(' ') || 'centre';
}

function contentOf({ marks }: View, { x, y }: Point): string {
  const owner = marks[tileAt(x, y)];
  return owner === EMPTY ? 'empty' : LETTERS[owner];
}

export const describeTile = (view: View, point: Point): string =>
  `${placeName(point)}: ${contentOf(view, point)}`;

const COMPASS = [
  ['Up', 0, -1],
  ['Up right', 1, -1],
  ['Right', 1, 0],
  ['Down right', 1, 1],
  ['Down', 0, 1],
  ['Down left', -1, 1],
  ['Left', -1, 0],
  ['Up left', -1, -1],
] as const;

/** What a sighted player takes in at a glance: the tiles in each direction, nearest first. */
export function describeAround(view: View, from: Point): string {
  const rays = COMPASS.flatMap(([name, dx, dy]) => {
    const seen = Array.from({ length: EARSHOT }, (_, far) => ({
      x: from.x + dx * (far + 1),
      y: from.y + dy * (far + 1),
    }))
      .filter(({ x, y }) => radiusOf(x, y) <= view.radius)
      .map((point) => contentOf(view, point));
    return seen.length > 0 ? `${name}: ${seen.join(', ')}.` : [];
  });
  return `${describeTile(view, from)}. ${rays.join(' ')}`;
}

function lineName(line: Line): string {
  const points = pointsOn(line);
  return `from ${placeName(points[0])} to ${placeName(points[points.length - 1])}`;
}

function lastCall(seat: number): string {
  return `${LETTERS[seat]} made a winning line first, and must claim it now. A mark or a false claim loses.`;
}

export function narrate(event: Event): string {
  switch (event.type) {
    case 'marked':
      return `${LETTERS[event.seat]} marks ${placeName(pointOf(event.tile))}.`;
    case 'grew':
      return `The board grows to ${2 * event.radius + 1} by ${2 * event.radius + 1}, and ${LETTERS[event.opener]} opens the ring${event.twice ? ' with two marks, to catch up' : ''}.`;
    case 'claimed':
      return `${LETTERS[event.seat]} claims the line ${lineName(event.line)}.`;
    case 'held':
      return `${LETTERS[event.seat]} claims the line ${lineName(event.line)}. ${lastCall(event.seat ^ 1)}`;
    case 'misclaimed': {
      const why =
        event.why === 'broken'
          ? `Those are not all ${LETTERS[event.seat]}’s`
          : 'That is too short, too late or counted already';
      return `${why}. ${LETTERS[event.seat]} has no more claims until their next mark.`;
    }
  }
}

interface Status {
  readonly headline: string;
  readonly detail: string;
  /** The viewer's seat, while they have yet to claim a line and are shown how. */
  readonly learner?: number;
}

export function statusOf({ frame, options, players, events }: TableProps): Status {
  const { view, outcome, viewer } = frame;
  if (outcome) {
    const any = view.players.some(({ missed }) => missed.length > 0);
    return {
      headline: 'All done',
      detail: any ? 'The dashed lines were never claimed.' : 'Not one line was missed.',
    };
  }
  if (view.held !== null) {
    const headline = players[view.turn].you ? 'Last call' : `${LETTERS[view.turn]}’s last call`;
    return { headline, detail: lastCall(view.turn) };
  }
  const headline = players[view.turn].you ? 'Your turn' : `${LETTERS[view.turn]} to play`;
  const news = events.findLast(({ type }) => type === 'misclaimed' || type === 'grew');
  if (news) return { headline, detail: narrate(news) };
  const needed = NUMBERS[lengthNeeded(options, view.radius) - 3];
  const rule = `Any ${needed} in a row ${options.mode === 'sudden' ? 'wins' : 'is a point'}`;
  if (view.last === EMPTY && viewer === view.turn) {
    const growth = sparesTile(options)
      ? 'the board grows when one tile is left'
      : 'a full board grows';
    return { headline, detail: `Pick a tile. ${rule}, and ${growth}.` };
  }
  if (options.assist || viewer === 'spectator') return { headline, detail: `${rule}.` };
  if (view.players[viewer].claimed.length > 0) {
    return { headline, detail: 'Claim your lines before your next mark.' };
  }
  const detail = `${rule}, if you drag across it before your next mark.`;
  return { headline, detail, learner: viewer };
}

export function explain({ outcome, view }: Finish<View, Options>): string | undefined {
  const [first, second] = view.players.map(({ claimed }) => claimed.length);
  const width = 2 * view.radius + 1;
  const result = new Map([
    ['line', `${LETTERS[first > 0 ? 0 : 1]} claimed the first line`],
    ['target', `It ends ${first} to ${second}`],
    ['finished', `It ends ${first} to ${second}`],
  ]).get(outcome.reason);
  const missed = view.players.flatMap(({ missed: { length } }, seat) =>
    length > 0 ? `${LETTERS[seat]} missed ${length}` : [],
  );
  const regret =
    missed.length > 0 ? `${missed.join(' and ')}: see the dashed lines.` : 'Nobody missed a line.';
  return result && `${result}, on a board of ${width}×${width}. ${regret}`;
}
