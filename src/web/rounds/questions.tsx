import { useState } from 'react';
import { ROUND_LIMITS } from '../../engine/online/rounds.ts';
import { RATINGS, type Question } from '../../engine/online/rounds.ts';
import type { Feedback } from '../../lab/playtests/rounds/feedback.ts';
import { Choice } from '../../ui/controls/choice.tsx';
import { Stacked } from '../../ui/controls/text-field.tsx';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { TextArea } from '../playtests/text-area.tsx';

type Answers = NonNullable<Feedback['answers']>;

interface QuestionsProps {
  readonly questions: readonly Question[];
  readonly earlier: Answers | undefined;
  /** Without answers, they were skipped. */
  readonly onDone: (answers?: Answers) => void;
}

export function Questions({ questions, earlier, onDone }: QuestionsProps) {
  const [answers, setAnswers] = useState(() => questions.map((_, at) => earlier?.at(at) ?? null));
  return (
    <section className="panel round-form">
      <h2>{t('How was it?')}</h2>
      {questions.map((question, at) => {
        const { kind, text } = question;
        const value = answers[at];
        const set = (answer: Answers[number]) => setAnswers(answers.with(at, answer));
        if (kind === 'text') {
          return (
            <TextArea
              maxLength={ROUND_LIMITS.text}
              key={at}
              label={text}
              value={String(value ?? '')}
              onChange={(typed) => set(typed || null)}
            />
          );
        }
        const choices = question.kind === 'choice' ? question.choices : RATINGS;
        return (
          <Stacked key={at} label={text}>
            <Choice<Answers[number]>
              label={text}
              value={value}
              choices={choices.map((choice) => [choice, String(choice)])}
              onChange={set}
            />
            {kind === 'rating' && <small>{t('1 is the least, and 5 the most.')}</small>}
          </Stacked>
        );
      })}
      <div className="buttons">
        <Button
          look="primary"
          disabled={answers.every((one) => one === null)}
          onPress={() => onDone(answers)}
        >
          {t('Send the answers')}
        </Button>
        <Button look="quiet" onPress={() => onDone()}>
          {t('Skip them')}
        </Button>
      </div>
    </section>
  );
}
