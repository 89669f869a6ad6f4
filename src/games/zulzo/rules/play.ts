import { PUBLIC, type Emit, type Visibility } from '../../../engine/index.ts';
import { mirror, positionOf } from './floor.ts';
import type { Move } from './move.ts';
import type { Options } from './options.ts';
import { enter, type Climb, type State } from './state.ts';

/** `door` is a position. */
export type Event =
  | {
      readonly type: 'heard' | 'ticked' | 'erased' | 'answered' | 'discord';
      readonly source: number;
    }
  | { readonly type: 'note'; readonly source: number; readonly pitch: number }
  | { readonly type: 'solved' | 'trap' | 'chalked'; readonly door: number }
  | { readonly type: 'cleared' | 'fell' | 'entered' };

const REVEAL: Visibility = { to: 'all', reveals: true };

function loseLife(climb: Climb, emit?: Emit<Event>): void {
  climb.lives--;
  climb.slips++;
  if (climb.lives > 0) return;
  climb.phase = 'fallen';
  climb.falls++;
  emit?.({ type: 'fell' }, REVEAL);
}

function ring({ puzzle, climb }: State, source: number, emit?: Emit<Event>): void {
  const visit = climb.visits[source];
  const answer = mirror(puzzle.floor, puzzle.tunes[source]);
  visit.answered = answer.every((pitch, index) => pitch === visit.notes[index]);
  emit?.({ type: visit.answered ? 'answered' : 'discord', source }, REVEAL);
  if (visit.answered) {
    // The pad has something new to say.
    Object.assign(visit, { logged: true, ticked: false });
    return;
  }
  visit.notes = [];
  loseLife(climb, emit);
}

function open({ puzzle, climb }: State, door: number, emit?: Emit<Event>): void {
  emit?.({ type: door === puzzle.safe ? 'solved' : 'trap', door }, REVEAL);
  if (door === puzzle.safe) {
    climb.phase = 'solved';
    return;
  }
  climb.sprung |= 1 << door;
  loseLife(climb, emit);
}

export function play(options: Options, state: State, move: Move, emit?: Emit<Event>): void {
  const { climb, puzzle } = state;
  switch (move.type) {
    case 'ask':
      Object.assign(climb.visits[move.source], { heard: true, logged: true });
      return emit?.({ type: 'heard', source: move.source }, PUBLIC);
    case 'tick':
      climb.visits[move.source].ticked = !climb.visits[move.source].ticked;
      return emit?.({ type: 'ticked', source: move.source }, PUBLIC);
    case 'note':
      climb.visits[move.source].notes.push(move.pitch);
      return emit?.({ type: 'note', source: move.source, pitch: move.pitch }, PUBLIC);
    case 'erase':
      climb.visits[move.source].notes.pop();
      return emit?.({ type: 'erased', source: move.source }, PUBLIC);
    case 'ring':
      return ring(state, move.source, emit);
    case 'open':
      return open(state, positionOf(puzzle.floor, move.door), emit);
    case 'chalk': {
      const door = positionOf(puzzle.floor, move.door);
      climb.chalked ^= 1 << door;
      return emit?.({ type: 'chalked', door }, PUBLIC);
    }
    case 'clear':
      for (const visit of climb.visits) Object.assign(visit, { logged: false, ticked: false });
      return emit?.({ type: 'cleared' }, PUBLIC);
    case 'next': {
      const index = climb.phase === 'solved' ? climb.index + 1 : 0;
      Object.assign(state, enter(options, state.seed, { ...climb, index }));
      return emit?.({ type: 'entered' }, REVEAL);
    }
  }
}
