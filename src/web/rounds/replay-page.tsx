import { useLoaderData, useNavigate, type LoaderFunctionArgs } from 'react-router';
import { cards, loadPresentation } from '../../catalogue/arcade.ts';
import { messageOf } from '../../engine/errors.ts';
import type { MatchFile } from '../../engine/index.ts';
import type { DesignerApi } from '../../lab/playtests/rounds/designer-api.ts';
import { versionOf, type Tested } from '../../lab/playtests/rounds/tested.ts';
import { Button } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { guestOf } from '../lineup.ts';
import { TitledPage } from '../masthead.tsx';
import { exportMatch } from '../match/export-match.ts';
import { replayOf, ReplayViewer } from '../match/replay-viewer.tsx';
import { withKey } from './designer.ts';
import { FLAG_NAMES } from './flag-dialog.tsx';
import { KeyForm } from './key-form.tsx';
import { Net } from './net.tsx';

/** The game as this match knew it: today's if its rules are the same, or else the one that was kept. */
async function presentationFor(designer: DesignerApi, { game, round }: Tested) {
  const isShown = cards.some(({ id }) => id === game);
  const isCurrent = isShown && (guestOf(game)?.code ?? '') === round.code;
  if (isCurrent || round.code === '') return loadPresentation(game);
  const { guest } = await designer.edition(round.id, round.code);
  return (await import('../guests/cards.ts')).presentationOf(guest);
}

export async function loader({ params: { round = '', place = '' }, request }: LoaderFunctionArgs) {
  const query = new URL(request.url).searchParams;
  const found = await withKey(async (designer) => {
    const entry = await designer.match(round, place);
    const pick = <T,>(name: string, all: readonly T[]) =>
      query.has(name) ? all.at(Number(query.get(name))) : undefined;
    const [flag, error] = [pick('flag', entry.round.flags), pick('error', entry.round.errors)];
    const { line, move = 0 } = flag ?? error ?? {};
    const file =
      entry.match && (line ? { ...entry.match, moves: line, verdict: undefined } : entry.match);
    const said = flag
      ? `${t(FLAG_NAMES[flag.kind])}: ${flag.note}`.replace(/: $/, '')
      : error && [error.message, error.attempt].filter(Boolean).join(' · ');
    const about = { entry, file, said };
    try {
      const replay =
        file && replayOf(await presentationFor(designer, entry), file, undefined, entry.round.seat);
      replay?.session.jump(move);
      return { ...about, replay };
    } catch (thrown) {
      return { ...about, problem: inWords(messageOf(thrown)) };
    }
  });
  return { found };
}

export function Component() {
  const { found } = useLoaderData<typeof loader>();
  const navigate = useNavigate();
  if (!found) return <KeyForm />;
  const { entry, file, said } = found;
  const back = `/rounds/${entry.round.id}`;
  const exit = () => void (history.length > 1 ? navigate(-1) : navigate(back));
  const about = [
    entry.tester,
    entry.round.variant,
    t('version {version}', { version: versionOf(entry) }),
  ].join(' · ');
  const note = (
    <p className="replay-note">
      <small>{about}</small> <bdi>{said}</bdi>
    </p>
  );
  const inWriting = (problem: string) => (
    <TitledPage title={t('Replay')}>
      <section className="panel round-form">
        {note}
        <p className="problem">
          {t("This match can't be shown on its board. {reason}", { reason: problem })}
        </p>
        {file && <Moves file={file} />}
        <Button icon="back" onPress={exit}>
          {t('Back')}
        </Button>
      </section>
    </TitledPage>
  );
  if (!('replay' in found) || !found.replay)
    return inWriting('problem' in found ? found.problem : '');
  return (
    <Net fallback={(error) => inWriting(messageOf(error))}>
      <ReplayViewer replay={found.replay} exit={exit} note={note} />
    </Net>
  );
}

function Moves({ file }: { readonly file: MatchFile }) {
  return (
    <>
      <code className="move-text">{file.moves.join(' ')}</code>
      <Button icon="download" onPress={() => exportMatch(file)}>
        {t('Export match')}
      </Button>
    </>
  );
}
