import { useState } from 'react';
import {
  Button,
  LanguageChoice,
  notifyError,
  Slider,
  Unreadable,
  useArcade,
  useListing,
} from '../../../ui/index.ts';
import { ENTITIES, ENTITY_IDS, type EntityId } from '../content/entities.ts';
import { TOOL_WORDS } from '../content/tool-words.ts';
import { Portrait } from '../view/art/machines.tsx';
import { useWording } from '../view/language.ts';
import { IDLE_SECONDS } from './exhibition/channel.ts';
import { TagReader, tags } from './exhibition/tags.tsx';
import './tools.css';

function Tags() {
  const { say } = useWording();
  const [listing, reload] = useListing(tags);
  const [awaited, setAwaited] = useState<EntityId>();
  const [lastRead, setLastRead] = useState<string>();
  const assign = (id: string) => {
    setLastRead(id);
    if (awaited) tags.put(id, awaited).then(reload, notifyError);
    setAwaited(undefined);
  };
  return (
    <section className="sl-sheet">
      <h2>{say(TOOL_WORDS.tags)}</h2>
      <p>{say(TOOL_WORDS.tagsAbout)}</p>
      <TagReader onTag={assign} />
      <Unreadable problems={listing?.problems} />
      <div className="sl-figures">
        {ENTITY_IDS.map((id) => {
          const { name } = ENTITIES[id];
          const own =
            listing?.records.filter(({ value }) => value === id).map(({ key }) => key) ?? [];
          const restingMood = own.length > 0 ? 'awake' : 'asleep';
          return (
            <div key={id}>
              <button
                type="button"
                aria-label={say(TOOL_WORDS.assign, { name })}
                aria-pressed={id === awaited}
                onClick={() => setAwaited(id === awaited ? undefined : id)}
              >
                <Portrait
                  id={id}
                  mood={own.some((tag) => tag === lastRead) ? 'happy' : restingMood}
                />
                <b>{name}</b>
              </button>
              <small role="status">{id === awaited && say(TOOL_WORDS.waiting)}</small>
              {own.map((tag) => (
                <Button
                  key={tag}
                  icon="close"
                  label={say(TOOL_WORDS.forget, { tag })}
                  onPress={() => void tags.remove(tag).then(reload, notifyError)}
                >
                  {tag}
                </Button>
              ))}
            </div>
          );
        })}
      </div>
    </section>
  );
}

export default function ExhibitionPage() {
  const { say } = useWording();
  const { address } = useArcade();
  const [idle, setIdle] = useState(IDLE_SECONDS.initial);
  const open = (page: string) =>
    void window.open(
      address(page, page === 'world' ? { idle: String(idle) } : undefined),
      `syslogic-${page}`,
      'popup,width=1280,height=800',
    );
  return (
    <div className="sl-page">
      <section className="sl-sheet">
        <div className="sl-row">
          <h2>{say(TOOL_WORDS.windows)}</h2>
          <LanguageChoice />
        </div>
        <p>{say(TOOL_WORDS.windowsAbout)}</p>
        <p>{say(TOOL_WORDS.languageAbout)}</p>
        <div className="sl-setting">
          <span>{say(TOOL_WORDS.idle)}</span>
          <Slider
            label={say(TOOL_WORDS.idle)}
            value={idle}
            min={IDLE_SECONDS.min}
            max={IDLE_SECONDS.max}
            step={10}
            text={`${idle} s`}
            onChange={setIdle}
          />
        </div>
        <div className="sl-row">
          <Button look="primary" icon="home" onPress={() => open('world')}>
            {say(TOOL_WORDS.openWorld)}
          </Button>
          <Button look="primary" icon="pencil" onPress={() => open('grid')}>
            {say(TOOL_WORDS.openGrid)}
          </Button>
        </div>
      </section>
      <Tags />
    </div>
  );
}
