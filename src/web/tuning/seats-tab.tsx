import { Choice, OFF_ON } from '../../ui/controls/choice.tsx';
import { Row } from '../../ui/controls/field-control.tsx';
import type { Presentation } from '../../ui/index.ts';
import { choicesIn, t } from '../../ui/language/words.ts';
import type { LocalSession } from '../session/local-session.ts';
import type { Occupant } from '../session/seats.ts';
import { BotSelect, BotVariables } from './bot-editor.tsx';
import { Thoughts } from './thoughts.tsx';

interface SeatsTabProps {
  readonly presentation: Presentation;
  readonly session: LocalSession;
  readonly showsThoughts: boolean;
  readonly setShowsThoughts: (shown: boolean) => void;
}

/** What the bots are considering, who has each seat, and every variable of each bot. */
export function SeatsTab(props: SeatsTabProps) {
  const { presentation, session, showsThoughts, setShowsThoughts } = props;
  const { game } = presentation;
  return (
    <>
      <section>
        <Row label={t('Show the search')} description={t('Expected scores, on the board.')}>
          <Choice
            label={t('Show the search')}
            value={showsThoughts}
            choices={choicesIn(OFF_ON)}
            onChange={setShowsThoughts}
          />
        </Row>
        {showsThoughts && <Thoughts presentation={presentation} session={session} />}
      </section>
      {session.seats.map((bot, seat) => {
        const name = t(presentation.seatName(seat));
        const give = (occupant: Occupant) => session.setOccupant(seat, occupant);
        return (
          <section key={seat} className="tuning-seat">
            <div className="row">
              <h2>{name}</h2>
              <BotSelect
                game={game}
                label={t('Who plays {name}', { name })}
                bot={bot}
                onChange={give}
                onPerson={() => give(null)}
              />
            </div>
            {bot && <BotVariables game={game} subject={name} bot={bot} onChange={give} />}
          </section>
        );
      })}
    </>
  );
}
