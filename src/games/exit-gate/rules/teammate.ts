// A bot teammate. It is a function of its view, so it knows its station and the call-outs alone.
import { z } from 'zod';
import type { Bots, Seat } from '../../../engine/index.ts';
import presets from '../content/bots.json' with { type: 'json' };
import { FOUR } from './compass.ts';
import { piecesToMove, placeOnWay, wayHome } from './errands.ts';
import { calledSteps } from './heard.ts';
import { containerOf, endPoints, kitOf, stepperFor, type Kit } from './maze.ts';
import { LEAVE, LONGEST_CALL, say, STATIONS, WAIT, walk, type Move, type Station } from './move.ts';
import { gateSpecs, type GateSpec, type Options } from './options.ts';
import { selectorMove } from './solve.ts';
import type { State } from './state.ts';
import type { BoardPanel, ControlsPanel, SolutionPanel, View } from './view.ts';

const settingsSchema = z.strictObject({
  longestCall: z
    .int()
    .min(1)
    .max(LONGEST_CALL)
    .meta({ unit: 'cells', description: 'The most in one call-out.' }),
  callsAhead: z
    .int()
    .min(1)
    .max(20)
    .meta({ description: 'How many directions Board calls before they are followed.' }),
});

const BRIEFING: readonly unknown[] = ['goal', 'avoid', 'clear', 'order'];

type Settings = z.infer<typeof settingsSchema>;

interface Situation {
  readonly settings: Settings;
  readonly kit: Kit;
  readonly spec: GateSpec;
  readonly view: View;
  readonly seat: Seat;
}

export const bots: Bots<State, Move, View, Options, Settings> = {
  settings: settingsSchema,
  presets,
  create(settings, _rules, options) {
    const kit = kitOf(options);
    const specs = gateSpecs(options);
    return {
      decide({ view, seat }) {
        const move = choose({ settings, kit, spec: specs[view.gate], view, seat });
        return { move, iterations: 0, candidates: [] };
      },
    };
  },
};

function choose(situation: Situation): Move {
  const { view, seat } = situation;
  if (view.open) return LEAVE;
  const { last } = view.heard;
  // Whoever gave the station up waits until the asker has come, or has said something else.
  if (
    last?.seat === seat &&
    last.call.kind === 'need' &&
    !view.places.includes(last.call.station)
  ) {
    return walk(last.call.station);
  }
  const asked = stationAskedFor(situation);
  if (asked && asked === view.panel?.station) return goTo(situation, STATIONS) ?? walk('floor');
  switch (view.panel?.station) {
    case 'solution':
      return atSolution(situation, view.panel) ?? goTo(situation, ['board', 'controls']) ?? WAIT;
    case 'controls':
      return atControls(situation, view.panel) ?? WAIT;
    case 'board':
      return atBoard(situation, view.panel) ?? WAIT;
    case undefined:
      return goTo(situation, STATIONS) ?? WAIT;
  }
}

/** The station that a teammate has just asked for, until they have reached it. */
function stationAskedFor({ view: { heard, places }, seat }: Situation): Station | undefined {
  if (heard.last?.call.kind !== 'need' || heard.last.seat === seat) return undefined;
  const { station } = heard.last.call;
  return places[heard.last.seat] === station ? undefined : station;
}

function goTo(situation: Situation, wanted: readonly Station[]): Move | undefined {
  const asked = stationAskedFor(situation);
  const free = wanted.find(
    (station) => station !== asked && !situation.view.places.includes(station),
  );
  return free && walk(free);
}

/** Whether all that Solution knows has been called out, rightly or not. */
function isBriefed({ view: { heard, hazardCount }, spec }: Situation): boolean {
  return (
    !heard.goals.includes(null) &&
    heard.avoid.length >= hazardCount &&
    (!spec.ordered || heard.order !== null)
  );
}

/** Calls out whatever hasn't been said yet, and corrects what was said wrongly. */
function atSolution(
  { view: { heard }, spec: { width } }: Situation,
  { answer }: SolutionPanel,
): Move | undefined {
  const at = (container: number) => ({
    column: container % width,
    row: Math.floor(container / width),
  });
  const unsaid = answer.hazards.find((container) => !heard.avoid.includes(container));
  if (unsaid !== undefined) return say({ kind: 'avoid', ...at(unsaid) });
  const harmless = heard.avoid.find((container) => !answer.hazards.includes(container));
  if (harmless !== undefined) return say({ kind: 'clear', ...at(harmless) });
  if (answer.order && answer.order.join() !== heard.order?.join())
    return say({ kind: 'order', pieces: answer.order });
  const piece = FOUR.find((one) => heard.goals[one] !== answer.goals[one]);
  return piece === undefined
    ? undefined
    : say({ kind: 'goal', piece, corner: answer.goals[piece] });
}

function atControls(situation: Situation, { selected, followed }: ControlsPanel): Move | undefined {
  const { heard, places } = situation.view;
  if (heard.piece !== null && heard.piece !== selected) return selectorMove(selected, heard.piece);
  const direction = calledSteps(heard).at(followed);
  if (direction) return { type: 'press', direction };
  if (!isBriefed(situation)) return goTo(situation, ['solution']);
  return places.length === 1 ? walk('board') : undefined;
}

function atBoard(situation: Situation, board: BoardPanel): Move | undefined {
  const { view, kit, settings } = situation;
  const { heard, places } = view;
  if (!isBriefed(situation))
    return goTo(situation, ['solution']) ?? (heard.last ? undefined : say({ kind: 'where' }));

  const answer = {
    goals: heard.goals.map((corner) => corner ?? 0),
    hazards: heard.avoid,
    order: heard.order,
  };
  const gate = { maze: board.maze, starts: board.starts, answer };
  const waiting = piecesToMove(gate, board);
  const piece = waiting.find((one) => !answer.order && one === heard.piece) ?? waiting.at(0);
  // Every piece is where it was said to go and the gate is shut, so something was said wrongly.
  if (piece === undefined) return askAgain(situation);
  if (heard.avoid.includes(containerOf(board.maze, board.pieces[piece])))
    return askAgain(situation);
  const ahead = legsAhead(situation, board, piece);
  if (ahead?.wasSentBack && !BRIEFING.includes(heard.last?.call.kind)) return askAgain(situation);
  if (!ahead || ahead.wasSentBack) return say({ kind: 'piece', piece });
  const alone = places.length === 1;
  // Solution may have corrected itself since, so what was called is then looked at afresh.
  const corrected = heard.legs.length > 0 && BRIEFING.includes(heard.last?.call.kind);
  if (corrected) return say({ kind: 'piece', piece });
  const arrives = ahead.steps > 0 && ahead.end === endPoints(board.maze)[answer.goals[piece]];
  if (arrives) return alone ? walk('controls') : undefined;
  if (!alone && ahead.legs >= settings.callsAhead) return undefined;
  const rest = wayHome(kit, gate, piece, ahead.end);
  if (!rest) return askAgain(situation);
  const turn = rest.findIndex((direction) => direction !== rest[0]);
  return say({
    kind: 'go',
    direction: rest[0],
    cells: Math.min(settings.longestCall, turn < 0 ? rest.length : turn),
  });
}

/** What was said doesn't fit what Board sees. Solution is asked, or visited if nobody is there. */
function askAgain(situation: Situation): Move | undefined {
  const hasAsked = situation.view.heard.last?.call.kind === 'where';
  return goTo(situation, ['solution']) ?? (hasAsked ? undefined : say({ kind: 'where' }));
}

/** What is left of the called directions, judged by where the piece is. `undefined` if it strayed. */
function legsAhead({ view: { heard }, kit }: Situation, board: BoardPanel, piece: number) {
  // A piece that strayed may be back on its way, but Controls has then lost count.
  if (heard.piece !== piece || board.namedAt === null || board.driven === null) return undefined;
  const stepper = stepperFor(kit, board.maze, heard.avoid, board.starts[piece]);
  const trail = [{ cell: board.namedAt, leg: -1 }];
  for (const [leg, { direction, cells }] of heard.legs.entries()) {
    for (let made = 0; made < cells; made++)
      trail.push({ cell: stepper(trail[trail.length - 1].cell, direction), leg });
  }
  const reached = placeOnWay(
    trail.map(({ cell }) => cell),
    board.driven,
    board.pieces[piece],
  );
  const left = trail.slice(reached + 1);
  return {
    /** It made the called steps and is somewhere else, so it met a live container that nobody named. */
    wasSentBack: reached < 0,
    steps: left.length,
    legs: new Set(left.map(({ leg }) => leg)).size,
    end: trail[trail.length - 1].cell,
  };
}
