import { useState } from 'react';
import {
  Button,
  defineStore,
  download,
  FileButton,
  notifyError,
  readText,
  Unreadable,
  useListing,
} from '../../../ui/index.ts';
import { text } from '../content/text.ts';
import { FINDINGS, TOOL_WORDS } from '../content/tool-words.ts';
import { WORDS } from '../content/words.ts';
import { audit } from '../rules/quests/audit.ts';
import { QUESTS } from '../rules/quests/campaign.ts';
import {
  formatQuests,
  LIMITS,
  parseQuests,
  questsSchema,
  type Quest,
} from '../rules/quests/quest.ts';
import { LanguageChoice, useWording } from '../view/language.tsx';
import { QuestForm } from './editor/quest-form.tsx';
import { QuestGraph } from './editor/quest-graph.tsx';
import { QuestTrial } from './editor/quest-trial.tsx';
import './tools.css';

const DRAFT = 'draft';
const UNDO_DEPTH = 200;

const drafts = defineStore({
  name: 'syslogic.quest-drafts',
  noun: 'sys:logic quests',
  version: 1,
  schema: questsSchema.min(1),
  merge: 'both',
});

function questAfter({ id, entity }: Quest, quests: readonly Quest[]): Quest {
  let number = quests.length + 1;
  while (quests.some((quest) => quest.id === `quest-${number}`)) number++;
  return {
    id: `quest-${number}`,
    title: TOOL_WORDS.add,
    story: text('', ''),
    hint: text('', ''),
    entity,
    after: [id],
    requires: [],
    fails: [],
    timeLimit: 30,
    rewards: { entities: [], modules: [], tiles: [] },
    solution: {},
  };
}

/** A new id is followed by the quests that come after it, unless another quest shares an id. */
function revised(quests: readonly Quest[], index: number, changes: Partial<Quest>): Quest[] {
  const { id: old } = quests[index];
  const { id = old } = changes;
  const isShared = quests.some(
    (other, place) => place !== index && (other.id === old || other.id === id),
  );
  const follow = (quest: Quest) => ({
    ...quest,
    after: quest.after.map((one) => (one === old && !isShared ? id : one)),
  });
  return quests.with(index, { ...quests[index], ...changes }).map(follow);
}

function Editor({ initial }: { readonly initial: readonly Quest[] }) {
  const { say, language } = useWording();
  const [versions, setVersions] = useState([initial]);
  const [wanted, choose] = useState(0);
  const quests = versions[versions.length - 1];
  const chosen = Math.min(wanted, quests.length - 1);
  const quest = quests[chosen];
  const findings = audit(quests);
  const keep = (next: typeof versions) => {
    setVersions(next);
    drafts.put(DRAFT, [...next[next.length - 1]]).catch(notifyError);
  };
  const save = (next: readonly Quest[]) => keep([...versions.slice(-UNDO_DEPTH), next]);
  const change = (changes: Partial<Quest>) => save(revised(quests, chosen, changes));
  const add = () => {
    save([...quests, questAfter(quest, quests)]);
    choose(quests.length);
  };
  const load = async (file: File) => save(parseQuests(await readText(file), file.name));

  return (
    <div className="sl-page" lang={language}>
      <div className="sl-row">
        <Button icon="plus" disabled={quests.length >= LIMITS.quests} onPress={add}>
          {say(TOOL_WORDS.add)}
        </Button>
        <Button
          icon="undo"
          disabled={versions.length === 1}
          onPress={() => keep(versions.slice(0, -1))}
        >
          {say(WORDS.undo)}
        </Button>
        <Button
          icon="download"
          onPress={() => download('syslogic-quests.json', formatQuests(quests))}
        >
          {say(TOOL_WORDS.export)}
        </Button>
        <FileButton onFile={(file) => void load(file).catch(notifyError)}>
          {say(TOOL_WORDS.import)}
        </FileButton>
        <Button look="quiet" onPress={() => save(QUESTS)}>
          {say(TOOL_WORDS.restore)}
        </Button>
        <LanguageChoice />
      </div>
      <QuestGraph {...{ quests, findings, chosen, choose }} />
      <div className="sl-columns">
        <section className="sl-sheet">
          <h2>{say(quest.title) || quest.id}</h2>
          <QuestForm key={chosen} {...{ quest, quests, change }} />
        </section>
        <section className="sl-sheet">
          <QuestTrial key={chosen} {...{ quest, quests, change }} />
          <Button
            icon="bin"
            disabled={quests.length === 1}
            onPress={() => save(quests.toSpliced(chosen, 1))}
          >
            {say(TOOL_WORDS.remove)}
          </Button>
          <h2>{say(TOOL_WORDS.findings)}</h2>
          {findings.length === 0 && <p>{say(TOOL_WORDS.sound)}</p>}
          {findings.map(({ index, kind, name }, place) => (
            <button key={place} type="button" className="sl-finding" onClick={() => choose(index)}>
              <b>{say(quests[index].title) || quests[index].id}</b> {say(FINDINGS[kind], { name })}
            </button>
          ))}
        </section>
      </div>
    </div>
  );
}

export default function EditorPage() {
  const [listing] = useListing(drafts);
  if (!listing) return null;
  return (
    <>
      <Unreadable problems={listing.problems} />
      <Editor initial={listing.records.find(({ key }) => key === DRAFT)?.value ?? QUESTS} />
    </>
  );
}
