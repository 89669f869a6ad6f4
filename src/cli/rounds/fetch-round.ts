import { InputError } from '../../engine/errors.ts';
import { ApiError, asker, type Ask } from '../../engine/online/ask.ts';
import { invitationSchema, parseRoundLink } from '../../engine/online/rounds.ts';
import { DesignerApi } from '../../lab/playtests/rounds/designer-api.ts';
import { oneLine, tell } from '../print.ts';

function askerOf(server: string): Ask {
  const ask = asker(new URL(server), (code) =>
    code === 'no-server' ? 'no Playbench server answers there.' : "it can't be reached.",
  );
  return (schema, path, asking) =>
    ask(schema, path, asking).catch((error: unknown) => {
      throw error instanceof ApiError ? new InputError(`${server}: ${error.message}`) : error;
    });
}

interface Wanted {
  readonly key?: string;
  readonly round?: string;
  readonly game?: string;
  /** Whether the moves are needed. */
  readonly files: boolean;
}

/** The round that the link or `round` names, or else the server's newest, with its matches. */
export async function fetchRound(link: string, wanted: Wanted) {
  const { server, round: linked } = parseRoundLink(link);
  const key = (wanted.key ?? process.env.PLAYBENCH_DESIGNER_KEY)?.trim();
  if (!key) throw new InputError("Give the designer's key, with --key or PLAYBENCH_DESIGNER_KEY.");
  const api = new DesignerApi(askerOf(server), key);
  const id = wanted.round ?? linked;
  const fitting = (await api.list()).rounds.filter(
    (one) => one.id === (id ?? one.id) && one.game === (wanted.game ?? one.game),
  );
  const round = fitting.at(0);
  if (!round) {
    const which = `${id ? ` ${id}` : ''}${wanted.game ? ` of ${wanted.game}` : ''}`;
    throw new InputError(`${server}: it has no round${which}.`);
  }
  if (fitting.length > 1) {
    const others = fitting.slice(1).map((one) => `${one.id} (${oneLine(one.title)})`);
    tell(`This is the newest round. --round takes another: ${others.join(', ')}.`);
  }
  return { round, entries: await api.matches(round.id, wanted.files) };
}

/** Checks that a link is to a round of this game, and gives what a build needs to report to it. */
export async function roundForBuild(link: string, game: string, code: string) {
  const { server, round } = parseRoundLink(link);
  if (!round)
    throw new InputError("--playtest takes the testers' link, which ends in #/test/ and an id.");
  const invitation = await askerOf(server)(invitationSchema, `testing/${round}`);
  if (invitation.game !== game) {
    throw new InputError(`That round is a playtest of ${invitation.game}, not of ${game}.`);
  }
  if (!invitation.open)
    tell('That round is closed, so it takes no matches until it is opened again.');
  if (invitation.code !== code) {
    tell(
      "The server runs other rules than these. Restart it with them, or it can't verify this build's matches.",
    );
  }
  if (server.startsWith('http:')) {
    tell("A page on HTTPS, as on itch.io, can't report to a server on plain HTTP.");
  }
  return { server, round };
}
