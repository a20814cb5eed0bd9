import { formatWallTime, isDate, LAST_DATE } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Button, Muted, Row, TextField, useTimes, wallTime } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import styles from './replay.module.css';
import { timeline } from './timeline';

interface TimeControlsProps {
  firstAt: string;
  now: string;
  /** Empty for now, a time in UTC from the slider, or a time in the teacher's zone from the field. */
  wanted: string;
  /** The moment of the state on screen. */
  shown: string | undefined;
  onChange: (wanted: string) => void;
}

export function TimeControls({ firstAt, now, wanted, shown, onChange }: TimeControlsProps): ReactNode {
  const { timeZone } = useShell().session;
  const times = useTimes();
  const [typed, setTyped] = useState<string>();

  // Only the server turns a wall time into a moment, so the slider follows the field once the response arrives.
  const slid = wanted.endsWith('Z') ? Date.parse(wanted) : NaN;
  const moment = Number.isNaN(slid) ? Date.parse(shown ?? now) : slid;
  const { lastStop, timeAt, stopAt } = timeline(Date.parse(firstAt), Date.parse(now));
  const { date, time } = wallTime(moment, timeZone, { seconds: true });

  function slide(stop: number) {
    setTyped(undefined);
    onChange(stop === lastStop ? '' : new Date(timeAt(stop)).toISOString());
  }

  function type(text: string) {
    setTyped(text);
    // Half a date is empty, and a year passes through 0002 while it is typed.
    if (isDate(text.slice(0, LAST_DATE.length))) onChange(text);
  }

  return (
    <div className={styles.controls}>
      <div className={styles.slider}>
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={wanted ? formatWallTime({ date, time }) : 'Now'}
          max={lastStop}
          value={wanted ? stopAt(moment) : lastStop}
          onChange={({ target }) => slide(target.valueAsNumber)}
        />
        <Row spread>
          <Muted>{times.dateTime(firstAt)}</Muted>
          <Muted>Now</Muted>
        </Row>
      </div>
      <div className={styles.exact}>
        <TextField
          label="Date and time"
          type="datetime-local"
          step={1}
          max={`${LAST_DATE}T23:59:59`}
          value={typed ?? `${date}T${time}`}
          onChange={({ target }) => type(target.value)}
        />
        <Button onClick={() => slide(lastStop)}>Now</Button>
      </div>
    </div>
  );
}
