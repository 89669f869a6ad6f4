// All of a tester's screens are one module, so that none is missing when the connection goes.
import { useState } from 'react';
import {
  Link,
  replace,
  useLoaderData,
  useNavigate,
  useRevalidator,
  useSearchParams,
} from 'react-router';
import type { LoaderFunctionArgs } from 'react-router';
import { loadPresentation } from '../../catalogue/arcade.ts';
import { messageOf } from '../../engine/errors.ts';
import { ApiError } from '../../engine/online/ask.ts';
import { parseCode } from '../../engine/online/requests.ts';
import { invitationSchema } from '../../engine/online/rounds.ts';
import { Button, Dialog, useListing } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { notify, reportSaveFailure } from '../../ui/notices.tsx';
import { useSignal } from '../../ui/signal.ts';
import { readPlaytest } from '../playtests/log.ts';
import { editFeedback } from '../playtests/witness.ts';
import { Consent } from './consent.tsx';
import { enrol, membershipOf, memberships, onlineId } from './memberships.ts';
import { serverOf, startOutbox, stopped } from './outbox.ts';
import { Questions } from './questions.tsx';
import { join, withdraw } from './taking-part.ts';
import { Deliveries, TesterHome } from './tester-home.tsx';
import { openTest, TesterMatch } from './tester-match.tsx';
import './rounds.css';

export async function loader({ params: { round: id = '', match }, request }: LoaderFunctionArgs) {
  const query = new URL(request.url).searchParams;
  const member = await membershipOf(id);
  const isIn = member?.place !== undefined && !member.withdrawing;
  if (match !== undefined) {
    if (!isIn || !Object.hasOwn(member.matches, match)) return replace(`/test/${id}`);
    const test = await openTest(match, await loadPresentation(member.invitation.game));
    return test ? { playing: { round: { id, member }, ...test } } : replace(`/test/${id}`);
  }
  const asked = isIn ? await readPlaytest(query.get('ask') ?? '') : undefined;
  // The questions never wait for the network.
  const heard = asked ? undefined : await hear(id);
  const invitation = heard?.invitation ?? member?.invitation;
  const table = parseCode(query.get('table') ?? '');
  if (isIn && table) {
    await enrol(id, onlineId(table));
    return replace(`/online/${table}`);
  }
  startOutbox();
  const presentation = invitation && (await loadPresentation(invitation.game));
  return { waiting: { id, invitation, presentation, asked, table, problem: heard?.problem } };
}

/** Asks the server whether the round still takes matches. */
async function hear(id: string) {
  const stop = (reason: string | undefined) => stopped.set({ ...stopped.get(), [id]: reason });
  try {
    const invitation = await serverOf(id).ask(
      invitationSchema,
      `testing/${encodeURIComponent(id)}`,
    );
    stop(invitation.open ? undefined : t('This playtest is closed.'));
    return { invitation };
  } catch (error) {
    if (error instanceof ApiError && error.code === 'not-found') stop(error.message);
    return { problem: messageOf(error) };
  }
}

type Loaded = Exclude<Awaited<ReturnType<typeof loader>>, Response>;

export function Component() {
  const { playing, waiting } = useLoaderData<Loaded>();
  return playing ? <TesterMatch key={playing.table.id} {...playing} /> : <Lounge {...waiting} />;
}

function Lounge({
  id,
  invitation,
  presentation,
  asked,
  table,
  problem,
}: NonNullable<Loaded['waiting']>) {
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const [query] = useSearchParams();
  const [listing] = useListing(memberships);
  const [leaving, setLeaving] = useState(false);
  const over = useSignal(stopped)[id];
  const member = listing?.records.find(({ key }) => key === id)?.value;
  const round = member?.place && !member.withdrawing ? { id, member } : undefined;
  const elsewhere = table ? `/online/${table}` : invitation ? `/play/${invitation.game}` : '/';
  const title = presentation?.game.title ?? t('Playtest');
  const said = (text: string) => (
    <section className="panel round-form">
      <p role="status">{inWords(text)}</p>
      <Link className="button primary" to={elsewhere}>
        {t('Play without sending anything')}
      </Link>
    </section>
  );
  const body = () => {
    if (member?.withdrawing) {
      return said(
        t(
          'Nothing more is sent. What you sent is deleted as soon as this browser reaches the server.',
        ),
      );
    }
    if (over !== undefined || !invitation || !presentation) return said(over ?? problem ?? '');
    if (!round) {
      const variant = table ? Number(query.get('variant')) : undefined;
      const agree = () => join(id, invitation, variant).then(revalidate);
      return <Consent host={serverOf(id).base.host} elsewhere={elsewhere} onAgree={agree} />;
    }
    if (!asked) return <TesterHome {...{ round, presentation }} />;
    return (
      <Questions
        key={asked.id}
        questions={invitation.questions}
        earlier={asked.round?.answers}
        onDone={(answers) => {
          if (answers) {
            editFeedback(asked.id, () => ({ answers })).catch(reportSaveFailure);
            notify(t('Thank you for your answers.'));
          }
          void navigate(`/test/${id}`, { replace: true });
        }}
      />
    );
  };
  const leave = async () => {
    setLeaving(false);
    await withdraw(id);
    if (!(await membershipOf(id))) notify(t('All that you sent has been deleted.'));
  };
  return (
    <div className={`themed ${presentation?.theme ?? ''}`}>
      <title>{`${title} · Playbench`}</title>
      <main className="tester-page">
        <header>
          <h1>{title}</h1>
          {invitation && (
            <p className="muted">{t('Playtest: {title}', { title: invitation.title })}</p>
          )}
        </header>
        {listing && body()}
        {round && !asked && (
          <footer className="round-form muted">
            <Deliveries round={round} />
            <Button icon="bin" onPress={() => setLeaving(true)}>
              {t('Withdraw what I sent')}
            </Button>
          </footer>
        )}
        {leaving && (
          <Dialog title={t('Withdraw from the playtest?')} onClose={() => setLeaving(false)}>
            <div className="menu">
              <p>
                {t(
                  'Your matches, flags and answers are deleted from the server, and nothing more is sent.',
                )}
              </p>
              <Button look="primary" onPress={() => setLeaving(false)}>
                {t('Stay in it')}
              </Button>
              <Button icon="bin" onPress={() => void leave().catch(reportSaveFailure)}>
                {t('Withdraw')}
              </Button>
            </div>
          </Dialog>
        )}
      </main>
    </div>
  );
}
