import { useEffect, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { presetNames } from '../../ai/bots.ts';
import { loadPresentation } from '../../catalogue/arcade.ts';
import { resolveOptions, type Game } from '../../engine/index.ts';
import { planSchema } from '../../engine/online/rounds.ts';
import { parseData } from '../../engine/parse.ts';
import { Select } from '../../ui/controls/select.tsx';
import { Stacked, TextField } from '../../ui/controls/text-field.tsx';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { notifyError } from '../../ui/notices.tsx';
import { designerApi } from './designer.ts';
import { QuestionList, usualQuestions } from './question-list.tsx';
import { useTask } from '../use-task.ts';
import { firstVariant, variantOf, VariantList } from './variant-list.tsx';

export function NewRound({ games }: { readonly games: readonly { id: string; title: string }[] }) {
  const [query] = useSearchParams();
  const [id, setId] = useState((games.find((one) => one.id === query.get('game')) ?? games[0]).id);
  const [game, setGame] = useState<Game>();
  useEffect(() => {
    let isWanted = true;
    loadPresentation(id).then((loaded) => isWanted && setGame(loaded.game), notifyError);
    return () => void (isWanted = false);
  }, [id]);
  return (
    <section className="panel round-form">
      <h2>{t('Start a round')}</h2>
      {games.length > 1 && (
        <Stacked label={t('Game')}>
          <Select
            label={t('Game')}
            value={id}
            options={games.map((one) => ({ value: one.id, text: one.title }))}
            onChange={setId}
          />
        </Stacked>
      )}
      {game?.id === id && <PlanForm key={id} game={game} />}
    </section>
  );
}

function PlanForm({ game }: { readonly game: Game }) {
  const navigate = useNavigate();
  const { busy, problem, run } = useTask();
  const [title, setTitle] = useState(() => t('First impressions'));
  const [bot, setBot] = useState('');
  const [variants, setVariants] = useState(() => [firstVariant()]);
  const [questions, setQuestions] = useState(usualQuestions);
  const hasBots = game.rules(resolveOptions(game), game.rulesVersion).seats > 1;
  const start = async () => {
    const plan = {
      ...{ game: game.id, title, bot: bot || undefined, variants: variants.map(variantOf) },
      questions: questions.map((question) => ({
        ...question,
        choices: question.choices.split(',').filter((choice) => choice.trim()),
      })),
    };
    const round = await designerApi().start(parseData(planSchema, plan, t('The round')));
    await navigate(`/rounds/${round.id}`);
  };
  return (
    <>
      <TextField label={t('Title, which testers see')} value={title} onChange={setTitle} />
      {hasBots && (
        <Stacked label={t("The testers' opponent")}>
          <Select
            label={t("The testers' opponent")}
            value={bot}
            options={[
              { value: '', text: t('The usual bot') },
              ...presetNames(game).map((name) => ({ value: name, text: name })),
            ]}
            onChange={setBot}
          />
        </Stacked>
      )}
      <VariantList game={game} variants={variants} onChange={setVariants} />
      <QuestionList questions={questions} onChange={setQuestions} />
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <Button look="primary" icon="link" disabled={busy} onPress={() => run(start)}>
        {t('Start the round')}
      </Button>
    </>
  );
}
