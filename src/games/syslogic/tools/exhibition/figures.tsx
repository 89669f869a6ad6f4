import { useState } from 'react';
import { notifyError } from '../../../../ui/index.ts';
import { TOOL_WORDS } from '../../content/tool-words.ts';
import type { Move } from '../../rules/move.ts';
import { useWording } from '../../view/language.tsx';
import { TagReader, tags } from './tags.tsx';

/** Opens the machine whose figure is put on the reader. Either window may have the keyboard. */
export function Figures({ play }: { readonly play: (move: Move) => void }) {
  const { say } = useWording();
  const [isStranger, setIsStranger] = useState(false);
  const open = async (id: string) => {
    const entity = await tags.get(id);
    setIsStranger(!entity);
    if (entity) play({ kind: 'open', entity });
  };
  return (
    <>
      <TagReader onTag={(id) => void open(id).catch(notifyError)} />
      <p role="status" className="sl-advice" data-refused>
        {isStranger && say(TOOL_WORDS.unknownTag)}
      </p>
    </>
  );
}
