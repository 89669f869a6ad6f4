import { capitalise, Choice } from '../controls/choice.tsx';
import { Select } from '../controls/select.tsx';
import { chosenLanguage, offeredLanguages } from './languages.ts';
import { useWords } from './words.ts';

const MOST_IN_SIGHT = 3;

const ownName = (tag: string) =>
  capitalise(new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag);

/** Changes the arcade's language setting, unless `onChoose` takes the choice. */
export function LanguageChoice({ onChoose }: { readonly onChoose?: (language: string) => void }) {
  const { t, language } = useWords();
  const tags = offeredLanguages();
  const shared = {
    label: t('Language'),
    value: language,
    onChange: onChoose ?? chosenLanguage.set,
  };
  return tags.length > MOST_IN_SIGHT ? (
    <Select {...shared} options={tags.map((tag) => ({ value: tag, text: ownName(tag) }))} />
  ) : (
    <Choice {...shared} choices={tags.map((tag) => [tag, ownName(tag)] as const)} />
  );
}
