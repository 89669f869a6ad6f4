import { PUBLIC, type Emit, type Rules, type Solution } from '../../../engine/index.ts';
import { ENTITY_IDS, type EntityId } from '../content/entities.ts';
import { editsOf, type Circuits } from './grid/circuit.ts';
import { REFUSALS } from '../content/refusals.ts';
import { editedAll, type Edit } from './grid/edit.ts';
import { partAt, type Layout } from './grid/layout.ts';
import { assemble } from './machine.ts';
import { formatMove, parseMove, type Move } from './move.ts';
import { begin } from './quests/driver.ts';
import type { Quest, Unlocks } from './quests/quest.ts';
import { sampleEdits } from './samples.ts';
import { newState, paletteOf, viewOf, type State, type View } from './state.ts';
import { report, reset, tick } from './tick.ts';
import { MODULES } from './tiles.ts';
import { TICK_RATE } from './world/world.ts';

const MOST_TICKS = 6000;
const UNDO_DEPTH = 50;

export interface Setting {
  /** None in the sandbox. */
  readonly quest: Quest | undefined;
  readonly unlocked: Unlocks;
  readonly circuits: Circuits;
}

function buttonOf({ machines }: State, { entity, at, button }: Move & { kind: 'press' }) {
  const part = partAt(machines[entity].layout, at);
  const buttons = (part && MODULES[part.type].buttons) ?? {};
  return Object.hasOwn(buttons, button) ? buttons[button] : undefined;
}

function objection({ quest, unlocked }: Setting, state: State, move: Move): string | undefined {
  if (move.kind === 'run') {
    const fits = Number.isInteger(move.ticks) && move.ticks >= 1 && move.ticks <= MOST_TICKS;
    return fits ? undefined : `A move runs 1 to ${MOST_TICKS} ticks.`;
  }
  if (!('entity' in move))
    return move.kind === 'try' && !quest ? 'The sandbox has no quest.' : undefined;
  const { entity } = move;
  if (!unlocked.entities.includes(entity)) return 'That machine is still locked.';
  if (move.kind === 'press') return buttonOf(state, move) ? undefined : 'There is no such button.';
  if (move.kind === 'edit') {
    const result = editedAll(
      state.machines[entity].layout,
      move.edits,
      paletteOf(entity, unlocked),
    );
    return 'refusal' in result ? REFUSALS[result.refusal].en : undefined;
  }
  if (move.kind === 'open' || state.histories[entity][move.kind].length > 0) return undefined;
  return `There is nothing to ${move.kind}.`;
}

/** Any meddling ends a trial: a machine must do its job by itself. */
function rebuild(state: State, entity: EntityId, layout: Layout): void {
  state.machines[entity] = assemble(layout, state.machines[entity]);
  state.trial = null;
}

function edit(state: State, entity: EntityId, edits: readonly Edit[], unlocked: Unlocks): void {
  const { layout } = state.machines[entity];
  const result = editedAll(layout, edits, paletteOf(entity, unlocked));
  if ('refusal' in result) throw new Error(REFUSALS[result.refusal].en);
  const history = state.histories[entity];
  const [first] = edits;
  const adjusting = edits.length === 1 && first.kind === 'set' ? first.at + first.key : null;
  if (adjusting === null || adjusting !== history.adjusting)
    history.undo = [...history.undo, layout].slice(-UNDO_DEPTH);
  history.redo = [];
  history.adjusting = adjusting;
  rebuild(state, entity, result);
}

function apply({ quest, unlocked }: Setting, state: State, move: Move, emit?: Emit<string>): void {
  let deeds: string[] = [move.kind];
  switch (move.kind) {
    case 'run':
      deeds = move.ticks > 1 ? ['hurry'] : [];
      for (let left = move.ticks; left > 0 && state.trial?.status !== 'done'; left--) {
        const before = state.trial?.status;
        tick(state, quest);
        for (const event of state.world.events) emit?.(event, PUBLIC);
        if (state.trial && state.trial.status !== before)
          emit?.(`quest.${state.trial.status}`, PUBLIC);
      }
      break;
    case 'try':
    case 'reset':
      reset(state);
      if (quest && move.kind === 'try') state.trial = begin(quest);
      break;
    case 'open':
      state.open = move.entity;
      break;
    case 'undo':
    case 'redo': {
      const history = state.histories[move.entity];
      const { layout } = state.machines[move.entity];
      history[move.kind === 'undo' ? 'redo' : 'undo'].push(layout);
      history.adjusting = null;
      rebuild(state, move.entity, history[move.kind].pop() ?? layout);
      break;
    }
    case 'press': {
      const { layout, memories } = state.machines[move.entity];
      memories[layout.parts.findIndex(({ at }) => at === move.at)] = [
        ...(buttonOf(state, move)?.memory ?? []),
      ];
      state.trial = null;
      break;
    }
    case 'edit':
      edit(state, move.entity, move.edits, unlocked);
      deeds = [...new Set(move.edits.map(({ kind }) => kind))];
  }
  const events = deeds.map((deed) => `player.${deed}`);
  for (const event of events) emit?.(event, PUBLIC);
  report(state, undefined, events);
}

/** Builds the quest's stored circuit, and tests it. If that fails, another might still work. */
function solve(setting: Setting, state: State): Solution<Move> {
  const { quest, unlocked } = setting;
  const unknown = { solvable: null, optimal: false, length: 0, moves: [] };
  if (!quest) return { ...unknown, solvable: false };
  if (state.trial?.status === 'done') return { ...unknown, solvable: true };
  const line = ENTITY_IDS.flatMap((entity): Move[] => {
    const circuit = quest.solution[entity];
    if (!circuit && !unlocked.entities.includes(entity)) return [];
    const isBare = state.machines[entity].layout.wires.length === 0;
    if (!circuit && isBare) return [];
    return editsOf(circuit ?? { modules: [], wires: [] }).map((one) => ({
      kind: 'edit',
      entity,
      edits: [one],
    }));
  });
  line.push({ kind: 'try' });
  for (const move of line) {
    if (objection(setting, state, move) !== undefined) return unknown;
    apply(setting, state, move);
  }
  const status = () => state.trial?.status;
  while (status() === 'running') tick(state, quest);
  if (status() !== 'done') return unknown;
  line.push({ kind: 'run', ticks: state.world.ticks });
  return {
    solvable: true,
    optimal: false,
    length: line.length,
    moves: line.map((move) => ({ seat: 0, move })),
  };
}

export function rulesOf(setting: Setting): Rules<State, Move, View, string> {
  const { quest, unlocked, circuits } = setting;
  return {
    seats: 1,
    tickRate: TICK_RATE,
    moveLimit: 24,
    setup: (rng) => newState(unlocked, circuits, rng),
    actors: () => [0],
    moves(state, _seat, out) {
      out.push({ kind: 'run', ticks: 1 }, { kind: 'reset' });
      if (quest) out.push({ kind: 'try' });
      for (const entity of unlocked.entities) out.push({ kind: 'open', entity });
      const entity = state.open;
      if (!entity) return;
      for (const one of sampleEdits(state.machines[entity].layout, paletteOf(entity, unlocked))) {
        const move: Move = { kind: 'edit', entity, edits: [one] };
        if (objection(setting, state, move) === undefined) out.push(move);
      }
    },
    isLegal: (state, _seat, move) => objection(setting, state, move) === undefined,
    whyIllegal: (state, _seat, move) => objection(setting, state, move),
    apply: (state, _seat, move, _rng, emit) => apply(setting, state, move, emit),
    outcome: ({ trial }) =>
      trial?.status === 'done' ? { scores: [1], reason: 'completed' } : undefined,
    view: viewOf,
    describe: ({ world, trial }) =>
      `${quest?.title.en ?? 'Sandbox'}, tick ${world.ticks}: ${trial?.status ?? 'building'}`,
    notation: { format: formatMove, parse: parseMove },
    puzzle: { solve: (state) => solve(setting, state) },
  };
}
