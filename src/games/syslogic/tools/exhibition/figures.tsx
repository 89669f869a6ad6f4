import { useState } from 'react';
import { notifyError } from '../../../../ui/index.ts';
import { TOOL_WORDS } from '../../content/tool-words.ts';
import type { Move } from '../../rules/move.ts';
import { useWording } from '../../view/language.ts';
import { TagReader, tags } from './tags.tsx';

interface FiguresProps {
  readonly visit: number;
  readonly play: (move: Move) => void;
  /** Even a stranger's figure means that someone is here. */
  readonly touch: () => void;
}

/** Opens the machine whose figure is put on the reader. Either window may have the keyboard. */
export function Figures({ visit, play, touch }: FiguresProps) {
  const { say } = useWording();
  const [strangersVisit, setStrangersVisit] = useState<number>();
  const open = async (id: string) => {
    touch();
    const entity = await tags.get(id);
    setStrangersVisit(entity ? undefined : visit);
    if (entity) play({ kind: 'open', entity });
  };
  return (
    <>
      <TagReader onTag={(id) => void open(id).catch(notifyError)} />
      <p role="status" className="sl-advice" data-refused>
        {strangersVisit === visit && say(TOOL_WORDS.unknownTag)}
      </p>
    </>
  );
}
