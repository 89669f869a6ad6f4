// What a tester does in a round: join, start matches and withdraw.
import { parseBot } from '../../ai/bots.ts';
import { RulesError } from '../../engine/errors.ts';
import { Match, resolveOptions, type Game } from '../../engine/index.ts';
import { isRecord } from '../../engine/json.ts';
import { FORMAT, VERSION } from '../../engine/match-format.ts';
import { formatCode } from '../../engine/online/requests.ts';
import { joinedSchema, ROUND_LIMITS, type Invitation } from '../../engine/online/rounds.ts';
import { randomSeed } from '../../engine/rng.ts';
import { ABANDONED, type Playtest } from '../../lab/playtests/playtest.ts';
import { newMatchId, toSavedMatch } from '../new-match.ts';
import { api } from '../online/arcade-server.ts';
import { changedOptions } from '../online/changed-options.ts';
import { holdSeat, lastName } from '../online/held-seats.ts';
import { nameOrDefault } from '../online/name-field.tsx';
import { editPlaytest } from '../playtests/log.ts';
import { sittersOf } from '../playtests/recorder.ts';
import { newFeedback } from '../playtests/witness.ts';
import { defaultOccupant } from '../session/default-occupant.ts';
import { matchCopy } from '../storage/saved-matches.ts';
import { markJoined } from './has-joined.ts';
import { amend, enrol, memberships, onlineId, type Joined } from './memberships.ts';
import { sendNow, serverOf } from './outbox.ts';

/** The token is stored first, so that a second tab or a second try is the same tester. */
export async function join(round: string, invitation: Invitation, variant?: number) {
  const server = serverOf(round);
  let token = randomSeed() + randomSeed();
  await memberships.update(round, (old) => {
    token = old?.token ?? token;
    return old ?? { server: server.base.href, token, invitation, matches: {} };
  });
  markJoined();
  const asking = { method: 'PUT', bearer: token, body: { variant } };
  const place = await server.ask(joinedSchema, `testing/${round}/tester`, asking);
  await amend(round, () => ({ place }));
}

export async function withdraw(round: string): Promise<void> {
  await amend(round, () => ({ withdrawing: true }));
  await sendNow();
}

function optionsFor(game: Game, { member }: Joined, chosen: string | undefined) {
  const { level = chosen, changes } = member.place?.variant ?? {};
  return { level, options: resolveOptions(game, changes, level) };
}

/** Starts a match against bots, and returns the path of its page. */
export async function startTest(game: Game, round: Joined, chosen?: string): Promise<string> {
  const { level, options } = optionsFor(game, round, chosen);
  const [id, seed] = [newMatchId(), randomSeed()];
  const { bot } = round.member.invitation;
  const seats = Array.from({ length: game.rules(options, game.rulesVersion).seats }, (_, seat) =>
    seat > 0 && bot !== undefined ? parseBot(game, bot) : defaultOccupant(game, seat),
  );
  // Written without the rules' help, so that a match whose set-up throws is reported too.
  const entry = {
    ...{ id, game: game.id, source: 'screen', date: new Date().toISOString(), level },
    ...{ reason: ABANDONED, length: 0, moments: [{ kind: 'quit', move: 0 }] },
    seats: sittersOf(game, seats).map(({ human, name }) => ({
      human,
      player: name,
      statistics: {},
    })),
    match: {
      ...{ format: FORMAT, version: VERSION, game: game.id, rulesVersion: game.rulesVersion },
      ...{ options: isRecord(options) ? options : {}, seed, moves: [] },
    },
    round: newFeedback(round.id, game.id),
  } satisfies Playtest;
  try {
    const saved = toSavedMatch(new Match(game, { options, seed }), seats);
    await matchCopy(id).change({ ...saved, origin: { kind: 'free' } });
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    const message = error.problem.slice(0, ROUND_LIMITS.text);
    entry.round.errors.push({ source: 'rules', message, move: 0 });
    throw error;
  } finally {
    await editPlaytest(id, () => entry);
    await enrol(round.id, id);
    void sendNow();
  }
  return `/test/${round.id}/${id}`;
}

/** Opens an online table under the tester's variant, and returns the path of its lobby. */
export async function hostTest(game: Game, round: Joined, chosen?: string): Promise<string> {
  const options = changedOptions(game, optionsFor(game, round, chosen).options);
  const name = nameOrDefault(await lastName(), 0);
  const { id, token } = await api.create({ game: game.id, name, options });
  await holdSeat(id, { token, game: game.id, players: [name], finished: false });
  await enrol(round.id, onlineId(id));
  return `/online/${formatCode(id)}`;
}
