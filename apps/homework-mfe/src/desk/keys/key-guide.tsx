import { Button, Dialog } from '@chalkpost/ui';
import { Keyboard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDesk } from '../desk-context';
import styles from './keys.module.css';
import { useKeys } from './use-keys';

/** A line with a third part is also in the strip under the desk. */
type Line = [keys: string[], meaning: string, short?: string];

const byQuestion: Line[] = [
  [['0–9'], 'Give these points, and go to the next unmarked answer', 'Points'],
  [['F', 'H', 'X'], 'Give full, half or no points, and go on', 'Full, half, none'],
  [['A'], 'Accept this answer into the key, or take it out again', 'Accept'],
  [['C'], 'Write a comment', 'Comment'],
  [['J', 'K'], 'Go to the next or the previous answer, as with ↓ and ↑', 'Answers'],
  [['←', '→'], 'Go to the previous or the next question', 'Questions'],
  [['P'], 'Type any points, such as 1.5'],
  [['Shift+1–9'], 'Tick a rubric item'],
  [['Backspace'], 'Clear your points'],
];

const byStudent: Line[] = [
  [['J', 'K'], 'Go to the next or the previous student, as with → and ←', 'Students'],
  [['1–9'], 'Tick a rubric item. Where there is no rubric, give points', 'Rubric or points'],
  [['S'], 'Type the score, such as 7/10', 'Score'],
  [['W'], 'Write feedback', 'Feedback'],
  [['R'], 'Return the work, and go to the next student. In a field, press Ctrl+Enter', 'Return'],
  [['D'], 'Ask for a redo'],
];

const onWorksheets: Line[] = [
  [['↑', '↓'], 'Go to the previous or the next question', 'Questions'],
  [['F', 'H', 'X'], 'Give the question full, half or no points'],
  [['P'], 'Type the question’s points'],
  [['C'], 'Comment on the question'],
  [['Backspace'], 'Clear your points for the question'],
];

const switching: Line = [['M'], 'Switch between marking by question and by student'];

const everywhere: Line[] = [
  [['U'], 'Undo, as with Ctrl+Z', 'Undo'],
  [['Space'], 'Scroll the work, as with Page Down'],
  [['I'], 'Add a rubric item'],
  [['N'], 'Hide or show names'],
  [['Shift+R'], 'Return or release all marked work'],
  [['Esc'], 'Leave a field, and keep what you typed'],
];

export function KeyGuide(): ReactNode {
  const { place, questions } = useDesk();
  const [open, setOpen] = useState(false);
  useKeys({ '?': () => setOpen(true) });
  const isWorksheet = questions.length > 0;
  const lines = [
    ...(place.question ? byQuestion : [...byStudent, ...(isWorksheet ? onWorksheets : [])]),
    ...(isWorksheet ? [switching] : []),
    ...everywhere,
  ];
  const caps = (keys: string[]) => keys.map((key) => <Key key={key}>{key}</Key>);

  return (
    <footer className={styles.strip}>
      <ul aria-label="Keys">
        {lines.map(
          ([keys, , short]) =>
            short && (
              <li key={short}>
                {caps(keys)} {short}
              </li>
            ),
        )}
      </ul>
      <Button
        variant="ghost"
        size="small"
        icon={Keyboard}
        aria-keyshortcuts="?"
        onClick={() => setOpen(true)}
      >
        All Keys
      </Button>
      {open && (
        <Dialog title="Keys" forReading onClose={() => setOpen(false)}>
          <dl className={styles.guide}>
            {lines.map(([keys, meaning]) => (
              <div key={meaning}>
                <dt>{caps(keys)}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </footer>
  );
}

export function Key({ children }: { children: string }): ReactNode {
  return <kbd className={styles.key}>{children}</kbd>;
}
