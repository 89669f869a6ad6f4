import { useEffect } from 'react';
import { useLoaderData, useNavigate, type LoaderFunctionArgs } from 'react-router';
import { loadPresentation } from '../../catalogue/arcade.ts';
import { InputError, quote } from '../../engine/errors.ts';
import { ACTIONS, Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { MatchScreen } from '../match/match-screen.tsx';
import { LessonSession } from '../session/lesson-session.ts';
import { paceOf } from '../session/pace.ts';

export async function loader({ params: { game = '', lesson: number = '1' } }: LoaderFunctionArgs) {
  const presentation = await loadPresentation(game);
  const lessons = presentation.tutorial ?? [];
  const index = lessons.findIndex((_, place) => String(place + 1) === number);
  if (index < 0)
    throw new InputError(
      t('{title} has no lesson {number}.', {
        title: presentation.game.title,
        number: quote(number),
      }),
    );
  const session = new LessonSession(presentation.game, lessons[index], paceOf(presentation));
  return { presentation, lessons, index, session };
}

export function Component() {
  const { presentation, lessons, index, session } =
    useLoaderData<Awaited<ReturnType<typeof loader>>>();
  const navigate = useNavigate();
  useEffect(() => () => session.stop(), [session]);
  const { id } = presentation.game;
  const { title, steps, closing } = lessons[index];
  const step = steps.at(useSignal(session.done));
  const isLast = index === lessons.length - 1;
  const goOn = () => void navigate(isLast ? `/play/${id}` : `/learn/${id}/${index + 2}`);
  const coach = (
    <section className="coach" aria-label={t('Lesson')}>
      <div aria-live="polite">
        <h2>
          <small>{t('Lesson {index} of {n}', { index: index + 1, n: lessons.length })}</small>{' '}
          {t(title)}
        </h2>
        <p key={step?.text}>{t(step?.text ?? closing)}</p>
      </div>
      {!step && (
        <Button look="primary" action={ACTIONS.confirm} onPress={goOn}>
          {isLast ? t('Play a match') : t('Next lesson')}
        </Button>
      )}
    </section>
  );
  return (
    <MatchScreen
      key={index}
      presentation={presentation}
      session={session}
      subtitle={t('Tutorial')}
      footer={coach}
      ending={false}
      menu={<Button onPress={() => void navigate(`/play/${id}`)}>{t('Skip to a match')}</Button>}
    />
  );
}
