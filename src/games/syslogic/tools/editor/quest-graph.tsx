import { TOOL_WORDS } from '../../content/tool-words.ts';
import { roundsOf, type Finding } from '../../rules/quests/audit.ts';
import type { Quest } from '../../rules/quests/quest.ts';
import { Portrait } from '../../view/art/machines.tsx';
import { useWording } from '../../view/language.ts';

const NODE = { width: 122, height: 54 };
const PITCH = { x: 148, y: 70 };

interface QuestGraphProps {
  readonly quests: readonly Quest[];
  readonly findings: readonly Finding[];
  readonly chosen: number;
  readonly choose: (index: number) => void;
}

/** A quest stands right of all that it comes after. Those that never open come last, five to a column. */
function placesOf(quests: readonly Quest[]) {
  const rounds = roundsOf(quests);
  const beyond = Math.max(-1, ...rounds.values()) + 1;
  const stranded = quests.filter((quest) => !rounds.has(quest));
  const columns = quests.map(
    (quest) => rounds.get(quest) ?? beyond + Math.floor(stranded.indexOf(quest) / 5),
  );
  return columns.map((column, index) => ({
    left: column * PITCH.x,
    top:
      columns.slice(0, index).filter((other) => other === column).length * PITCH.y +
      (column % 2) * 18,
  }));
}

export function QuestGraph({ quests, findings, chosen, choose }: QuestGraphProps) {
  const { say } = useWording();
  const places = placesOf(quests);
  const width = Math.max(...places.map(({ left }) => left)) + NODE.width;
  const height = Math.max(...places.map(({ top }) => top)) + NODE.height;
  const edge = (from: number, to: number) => {
    const [x, y] = [places[from].left + NODE.width, places[from].top + NODE.height / 2];
    const [endX, endY] = [places[to].left, places[to].top + NODE.height / 2];
    const course = `M${x} ${y}C${x + 24} ${y} ${endX - 30} ${endY} ${endX} ${endY}m-7-5l7 5-7 5`;
    return <path key={`${from} ${to}`} d={course} data-near={from === chosen || to === chosen} />;
  };
  return (
    <div className="sl-sheet sl-graph" role="group" aria-label={say(TOOL_WORDS.graph)}>
      <div style={{ width, height }}>
        <svg {...{ width, height }} aria-hidden>
          {quests.flatMap(({ after }, to) =>
            quests.map(({ id }, from) => after.includes(id) && edge(from, to)),
          )}
        </svg>
        {quests.map((quest, index) => {
          const isFaulty = findings.some((finding) => finding.index === index);
          return (
            <button
              key={index}
              type="button"
              style={{ ...places[index], ...NODE }}
              aria-pressed={index === chosen}
              data-faulty={isFaulty}
              onClick={() => choose(index)}
            >
              <Portrait id={quest.entity} mood={isFaulty ? 'dizzy' : 'happy'} />
              <span>{say(quest.title) || quest.id}</span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
