import { ROUND_LIMITS, type Question } from '../../engine/online/rounds.ts';
import { Choice } from '../../ui/controls/choice.tsx';
import { TextField } from '../../ui/controls/text-field.tsx';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';

interface Draft {
  readonly kind: Question['kind'];
  readonly text: string;
  /** With commas between them. */
  readonly choices: string;
}

export const usualQuestions = (): Draft[] => [
  { kind: 'rating', text: t('How much fun was it?'), choices: '' },
  { kind: 'rating', text: t('How clear were the rules?'), choices: '' },
  { kind: 'text', text: t('What would you change?'), choices: '' },
];

interface QuestionListProps {
  readonly questions: readonly Draft[];
  readonly onChange: (questions: Draft[]) => void;
}

export function QuestionList({ questions, onChange }: QuestionListProps) {
  const kinds = [
    ['rating', t('Rating')],
    ['choice', t('Choice')],
    ['text', t('Free text')],
  ] as const;
  return (
    <>
      <h3>{t('Questions')}</h3>
      {questions.map((question, at) => {
        const set = (change: Partial<Draft>) =>
          onChange(questions.with(at, { ...question, ...change }));
        const name = t('Question {number}', { number: at + 1 });
        return (
          <div key={at} className="draft" role="group" aria-label={name}>
            <TextField label={name} value={question.text} onChange={(text) => set({ text })} />
            <Choice<Draft['kind']>
              label={t('Kind of answer')}
              value={question.kind}
              choices={kinds}
              onChange={(kind) => set({ kind })}
            />
            <Button
              look="quiet"
              icon="bin"
              label={t('Remove this question')}
              onPress={() => onChange(questions.toSpliced(at, 1))}
            />
            {question.kind === 'choice' && (
              <div className="whole-row">
                <TextField
                  label={t('Choices, with commas between them')}
                  value={question.choices}
                  onChange={(choices) => set({ choices })}
                />
              </div>
            )}
          </div>
        );
      })}
      <Button
        icon="plus"
        disabled={questions.length >= ROUND_LIMITS.questions}
        onPress={() => onChange([...questions, { kind: 'rating', text: '', choices: '' }])}
      >
        {t('Add a question')}
      </Button>
    </>
  );
}
