import { listOf, t } from '../../ui/language/words.ts';
import { Board, type CellState } from '../../ui/table/board.tsx';
import { handles } from './groups.ts';
import type { Thing } from './laid.ts';
import type { BoardPart } from './parts.ts';
import { inPeople } from './sentences.ts';
import { titleOf, useSetting } from './setting.ts';
import { handlingOf, ThingView } from './things.tsx';

export function BoardView({ part, aspect }: { readonly part: BoardPart; readonly aspect: number }) {
  const setting = useSetting();
  const { parts, laid, choosing } = setting;
  const { entry, overlays } = part;
  const faceOf = ({ piece }: Thing, example = entry.example) => parts.faceOf(piece, example);

  function cell(index: number): CellState {
    const layers = [entry, ...overlays].map(({ cells, example }) => ({
      key: cells[index].key,
      example,
    }));
    const states = layers.map(({ key }) => ({ key, ...choosing.stateOf(handles.cell(key)) }));
    const { key, ...state } = states.find(({ lit, chosen }) => lit || chosen) ?? states[0];
    const held = layers.flatMap((layer) =>
      laid.zones[layer.key].map((thing) => ({
        ...layer,
        thing,
        face: faceOf(thing, layer.example),
      })),
    );
    const draw = ({ thing, key: place, example }: (typeof held)[number]) => {
      const own = choosing.stateOf(handles.thing(thing.number));
      const isTop = thing === held.at(-1)?.thing;
      // The top piece of a cell that may be chosen can be dragged off it.
      const lent =
        isTop && (state.lit || state.chosen)
          ? { ...handlingOf(setting, handles.cell(key)), hinted: false, isSpare: true }
          : {};
      const isOwn = own.lit || own.chosen;
      return (
        <ThingView
          key={thing.number}
          {...{ thing, place, example }}
          handling={isOwn ? undefined : lent}
        />
      );
    };
    const tiles = held.filter(({ face }) => face.shape !== 'token');
    const top = tiles.at(-1);
    return {
      ...state,
      holds: listOf(
        held.map(({ thing, face }) =>
          thing.isUp ? inPeople(face.spoken, setting.players) : t('Face-down card'),
        ),
      ),
      recent: layers.some((layer) => laid.recent.includes(layer.key)),
      target: layers.map((layer) => handles.cell(layer.key)).join('|'),
      large: top?.thing.isUp ? () => top.face.front('full') : undefined,
      onPress: () => choosing.press(handles.cell(key), { place: key }),
      tile: tiles.slice(-2).map(draw),
      tokens: held.filter((one) => !tiles.includes(one)).map(draw),
    };
  }

  return (
    <Board
      label={titleOf(setting, entry)}
      face={parts.faces.board(entry, aspect)}
      names={entry.cells.map(({ name }) => name)}
      ratio={entry.example === undefined ? 1 : parts.faces.piece(entry.example).ratio}
      cell={cell}
    />
  );
}
