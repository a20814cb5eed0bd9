import { addDays, counted, LAST_DATE, weekdayOf } from '@chalkpost/contract';
import { IconButton, Muted, TextField, useTimes, weekdayNames } from '@chalkpost/ui';
import { CalendarDays } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useWallClock } from '../../dates/use-wall-clock';
import { withGroup, type Choices, type Choose } from '../choices';
import { leavesAt } from '../due-dates';
import { groupDateProblem, type Proposal } from '../proposal';
import type { ListedGroup } from './use-listing';
import styles from './who.module.css';

interface GroupRowProps {
  group: ListedGroup;
  choices: Choices;
  choose: Choose;
  proposal: Proposal;
}

export function GroupRow(props: GroupRowProps): ReactNode {
  const { group, choices, choose, proposal } = props;
  const others = choices.groups.filter(({ id }) => id !== group.id);
  const isChosen = others.length < choices.groups.length;
  return (
    <li className={styles.row} data-chosen={isChosen}>
      <label className={styles.name}>
        <input
          type="checkbox"
          aria-label={group.name}
          checked={isChosen}
          onChange={() => choose({ groups: isChosen ? others : [...others, { id: group.id }] })}
        />
        <span>
          <bdi>{group.name}</bdi>
          <Muted>{counted(group.memberCount, 'student')}</Muted>
        </span>
      </label>
      {proposal.kind === 'once' && <DueDays {...props} isChosen={isChosen} />}
    </li>
  );
}

/** The week after the send date. A day chooses the group too. */
function DueDays({
  group: { id, name },
  choices,
  choose,
  proposal,
  isChosen,
}: GroupRowProps & { isChosen: boolean }) {
  const radioName = useId();
  const times = useTimes();
  const { now } = useWallClock();
  const [asksForDate, setAsksForDate] = useState(false);
  const sendDate = leavesAt(proposal.schedule, now).date;
  const days = [1, 2, 3, 4, 5, 6, 7].map((later) => addDays(sendDate, later));
  const due = proposal.dueDateOf(id);
  const setDue = (date: string) => choose(withGroup(choices, { id, due: date }));
  const showsDate = isChosen && (asksForDate || !days.includes(due));

  function askForDate() {
    setAsksForDate(!showsDate);
    if (!isChosen) choose(withGroup(choices, { id }));
  }

  return (
    <>
      <div className={styles.days}>
        <div role="radiogroup" aria-label={`Due day of ${name}`}>
          {days.map((date) => (
            <label key={date} className={styles.day} data-usual={date === due}>
              <input
                type="radio"
                name={radioName}
                aria-label={times.day(date, { year: false })}
                checked={isChosen && date === due}
                onChange={() => setDue(date)}
              />
              <span>{weekdayNames[weekdayOf(date) - 1]?.slice(0, 3)}</span>
              {Number(date.slice(-2))}
            </label>
          ))}
        </div>
        <IconButton
          icon={CalendarDays}
          label={`Another due date for ${name}`}
          aria-expanded={showsDate}
          onClick={askForDate}
        />
      </div>
      {showsDate && (
        <div className={styles.date}>
          <TextField
            label={`Due date of ${name}`}
            unlabelled
            type="date"
            min={sendDate}
            max={LAST_DATE}
            value={due}
            error={groupDateProblem(proposal, id, now)}
            onFocus={() => setAsksForDate(true)}
            onChange={({ target }) => setDue(target.value)}
          />
        </div>
      )}
    </>
  );
}
