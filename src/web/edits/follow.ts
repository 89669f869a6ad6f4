// Follows the files that someone is editing: the match in play goes on under each saved version.
import { loadPresentation } from '../../catalogue/arcade.ts';
import { digestText } from '../../engine/digest.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Game } from '../../engine/index.ts';
import { sameData } from '../../engine/json.ts';
import { withNewDefaults } from '../../engine/match-file.ts';
import { EDITS_PATH, editsSchema, type Edits } from '../../engine/online/lineup.ts';
import { t } from '../../ui/language/words.ts';
import { lineup } from '../lineup.ts';
import { seatsFor, startMatch, startRequested } from '../new-match.ts';
import { supersede } from '../playtests/recorder.ts';
import { matchCopy, savedMatches } from '../storage/saved-matches.ts';
import { handOver, handoverSchema, takeOver, type Handover } from './handover.ts';
import { openMatch } from './open-match.ts';
import { showFindings, showStatus } from './status.tsx';

const PARKED = 'playbench-handover';

/** A replay that an edit cut short. The next edit may well mend the rules, and gets all the moves. */
let cutShort: { matchId: string; position: number; moves: Handover['moves'] } | undefined;

/** Call this before the first page is drawn: it may choose that page. */
export async function followEdits(first: Edits): Promise<void> {
  const parked = handoverSchema.safeParse(JSON.parse(sessionStorage.getItem(PARKED) ?? 'null'));
  await attempt(async () => {
    await readSheets(first);
    if (parked.success) {
      const isSame = await resume(first, parked.data);
      sessionStorage.removeItem(PARKED);
      // Under the new rules the old copy may not open, and the new one has all that it had.
      if (isSame && !parked.data.carried) await savedMatches.remove(parked.data.matchId);
    } else if (location.hash === '') {
      const { game } = await loadPresentation(first.game);
      open(await startRequested(game, { seed: first.seed }));
    }
  });
  let queue = Promise.resolve();
  new EventSource(EDITS_PATH).onmessage = ({ data }) => {
    queue = queue.then(() => attempt(() => hear(editsSchema.parse(JSON.parse(String(data))))));
  };
}

async function hear({ findings, ...next }: Edits): Promise<void> {
  if (findings) showFindings(findings);
  const { edits } = lineup;
  if (!edits) return;
  if (next.problem !== undefined) {
    edits.problem = next.problem;
    return showStatus(
      'problem',
      t('{problem}\nThe last version that worked is still in play.', { problem: next.problem }),
    );
  }
  if (sameData({ ...edits, problem: undefined, findings: undefined }, next)) {
    if (edits.problem !== undefined) showStatus('news', t('Mended.'));
    lineup.edits = next;
    return;
  }
  const handover = next.game === edits.game ? handoverOfOpenMatch(edits) : undefined;
  if (next.code === edits.code) {
    lineup.edits = next;
    await readSheets(next);
    if (handover) await resume(next, handover);
    else showStatus('news', t('Reloaded.'));
    return;
  }
  if (handover) sessionStorage.setItem(PARKED, JSON.stringify(handover));
  if (next.game !== edits.game) history.replaceState(null, '', location.pathname);
  location.reload();
}

/** A sheet that has been read is saved again with the designer's own columns. */
export async function readSheets({
  game: id,
  sheets,
}: Pick<Edits, 'game' | 'sheets'>): Promise<void> {
  if (!sheets) return;
  const { game } = await loadPresentation(id);
  for (const [key, { name, text }] of Object.entries(sheets)) game.files?.[key].read(text, name);
}

function handoverOfOpenMatch(edits: Edits): Handover | undefined {
  const present = openMatch();
  if (!present) return undefined;
  const { id, session, presentation, origin } = present;
  const handover = { ...handOver(id, session, presentation, edits), origin: origin() };
  if (cutShort?.matchId !== id || handover.moves.length < cutShort.position) return handover;
  const since = handover.moves.slice(cutShort.position);
  const onlyBotsMoved = since.every(({ seat }) => session.seats[seat]);
  return onlyBotsMoved ? { ...handover, moves: cutShort.moves } : handover;
}

/** The options that the match in play has by default only, and whether this edit added to them. */
async function newDefaultsOf(game: Game, { matchId, moves, newDefaults }: Handover) {
  if (moves.length === 0) return { names: undefined, areMore: false };
  const file = (await matchCopy(matchId).load())?.file;
  try {
    const current = file && withNewDefaults(game, file);
    return { names: current?.newDefaults ?? newDefaults, areMore: current !== file };
  } catch {
    // The edit did more than add options, and `takeOver` tells what no longer fits.
    return { names: file?.newDefaults, areMore: false };
  }
}

/** Returns whether every move was made again, with the same options, and rows in every sheet. */
async function resume(edits: Edits, handover: Handover): Promise<boolean> {
  const { game } = await loadPresentation(edits.game);
  const { names, areMore } = await newDefaultsOf(game, handover);
  const { match, account, whole, sameRows } = takeOver(game, edits, handover, names);
  // Every tab that has the match open comes to the same id, so it stays one match.
  const matchId = digestText([handover.matchId, edits.code, match.options, match.turns]).slice(
    0,
    12,
  );
  if (!(await matchCopy(matchId).load()))
    await startMatch(match, seatsFor(match, handover.seats), handover.origin, matchId);
  supersede(handover.matchId);
  cutShort = whole ? undefined : { matchId, position: match.position, moves: handover.moves };
  open(`/match/${matchId}${/\?.*/.exec(location.hash)?.[0] ?? ''}`);
  showStatus(whole && sameRows ? 'news' : 'problem', account);
  return whole && sameRows && !areMore;
}

function open(path: string): void {
  history.replaceState(history.state, '', `#${path}`);
  // The router hears of an address only through this event.
  dispatchEvent(new PopStateEvent('popstate'));
}

async function attempt(step: () => Promise<void>): Promise<void> {
  await step().catch((error: unknown) => showStatus('problem', messageOf(error)));
}
