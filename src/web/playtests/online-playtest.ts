import { useEffect, useEffectEvent } from 'react';
import { fromMatchFile, type Frame, type Game } from '../../engine/index.ts';
import type { Knowledge } from '../../engine/online/updates.ts';
import { sidesOf } from '../../engine/options.ts';
import {
  ABANDONED,
  playtestOf,
  rulesOfOptions,
  type Playtest,
} from '../../lab/playtests/playtest.ts';
import { api } from '../online/arcade-server.ts';
import { nameOf } from '../online/wording.ts';
import { reportSaveFailure } from '../../ui/notices.tsx';
import { onlineId } from '../rounds/memberships.ts';
import { editPlaytest } from './log.ts';
import { newFeedback } from './witness.ts';

/**
 * Logs an online match for a seated player, and returns its id in the log. All its players use the
 * same id, so that their merged logs count it once.
 */
export function useOnlinePlaytest(
  game: Game,
  known: Knowledge,
  frame: Frame,
  round?: string,
): string {
  const id = onlineId(known.terms.id);
  const record = useEffectEvent(
    () => void log(id, game, known, frame, round).catch(reportSaveFailure),
  );
  const isOver = frame.outcome !== null;
  useEffect(() => record(), [frame.history.length, isOver]);
  return id;
}

async function log(
  id: string,
  game: Game,
  known: Knowledge,
  frame: Frame,
  round?: string,
): Promise<void> {
  const { terms, table, viewer } = known;
  const { outcome, history } = frame;
  if (viewer === 'spectator' || (history.length === 0 && round === undefined)) return;
  const players = table.seats.map((seat) => ({ name: nameOf(seat), human: seat.bot === null }));
  const options = game.options.parse(terms.options);
  const sides = sidesOf(game, options);
  const about = (old: Playtest | undefined, tester = players[viewer].name) => ({
    id,
    date: new Date().toISOString(),
    tester: old?.tester ?? tester,
    note: old?.note,
    round:
      old?.round ??
      (round === undefined ? undefined : { ...newFeedback(round, game.id), table: terms.id }),
  });
  const noted = (old: Playtest | undefined) =>
    old?.moments.filter(({ kind }) => kind !== 'quit') ?? [];
  // Statistics are measured on the whole state, which the server keeps until the match is over.
  const outline = (old: Playtest | undefined, tester: string | undefined): Playtest => ({
    ...about(old, tester),
    game: game.id,
    source: 'screen',
    rules: rulesOfOptions(game, options, terms.rulesVersion),
    reason: outcome?.reason ?? ABANDONED,
    length: history.length,
    seats: players.map(({ name, human }, seat) => ({
      human,
      player: name,
      side: sides[seat],
      score: table.seats[seat].scored ? outcome?.scores[seat] : undefined,
      statistics: {},
    })),
    moments: outcome ? noted(old) : [...noted(old), { kind: 'quit', move: history.length }],
  });
  await editPlaytest(id, (old, tester) => (old?.match ? undefined : outline(old, tester)));
  // If the file can't be had now, the outline stands until the match is next opened.
  const file = outcome && (await api.file(terms.id).catch(() => undefined));
  if (!file) return;
  const match = fromMatchFile(game, file, 'Online match');
  await editPlaytest(id, (old, tester) =>
    old?.match
      ? undefined
      : playtestOf(match, { ...about(old, tester), players, moments: noted(old) }),
  );
}
