import { useEffect, useState } from 'react';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { seatNameIn, type ScreenProps } from './screen-props.ts';
import { nameOf } from './wording.ts';

const TICK_MS = 100;
const URGENT_SECONDS = 10;

/** Who is at the table, whom it is waiting for, and how long they have. */
export function Players({ presentation, visit, news }: ScreenProps) {
  const { table, waiting, viewer, frame } = news.known;
  const connected = useSignal(visit.link).status === 'open';
  return (
    <ul className="players" aria-label={t('Players')}>
      {table.seats.map((occupant, seat) => {
        const wait = waiting.find((one) => one.seat === seat);
        const left = connected ? (wait?.millisecondsLeft ?? null) : null;
        const notes = [
          seat === viewer && t('You'),
          occupant.bot && occupant.name && t('For {name}', { name: occupant.name }),
          occupant.presence !== 'here' && t('Away'),
          wait && t('To move'),
        ];
        return (
          <li key={seat} data-awaited={wait !== undefined} data-presence={occupant.presence}>
            <b>
              {(frame && presentation.roleName?.(seat, frame.view)) ??
                seatNameIn({ presentation, news }, seat)}
            </b>
            <p>
              <bdi>{nameOf(occupant)}</bdi>
              <small>{notes.filter(Boolean).join(' · ') || t('Here')}</small>
            </p>
            {left !== null && <Countdown key={news.clocksAt} deadline={news.clocksAt + left} />}
          </li>
        );
      })}
    </ul>
  );
}

function Countdown({ deadline }: { readonly deadline: number }) {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, deadline - now) / 1000;
  const whole = Math.floor(seconds);
  const urgent = seconds < URGENT_SECONDS;
  return (
    <span className="countdown" role="timer" aria-label={t('Time left')} data-urgent={urgent}>
      {urgent
        ? seconds.toFixed(1)
        : `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`}
    </span>
  );
}
