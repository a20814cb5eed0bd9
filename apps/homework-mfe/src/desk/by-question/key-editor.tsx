import type { MarkedQuestion } from '@chalkpost/api-client';
import { Button, IconButton, Muted, TextField } from '@chalkpost/ui';
import { X } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { AnswerText } from '../answer-text';
import { useDesk } from '../desk-context';
import { NumberField } from '../marks/number-field';
import type { KeyChange } from '../saving/change';
import styles from './by-question.module.css';
import { keyStep } from './key-steps';

export function KeyEditor({ question }: { question: MarkedQuestion }): ReactNode {
  const { save } = useDesk();
  const { kind, options = [], accepted = [], tolerance } = question;
  const [typed, setTyped] = useState('');
  const change = (to: KeyChange) => save(keyStep(question, to));

  function add(event: SyntheticEvent) {
    event.preventDefault();
    if (typed.trim()) change({ accept: [typed.trim()] });
    setTyped('');
  }

  function saveTolerance(text: string) {
    const value = Number(text.replace(',', '.'));
    if (!Number.isFinite(value) || value < 0) return 'Enter a number that is 0 or more';
    change({ tolerance: value });
  }

  return (
    <div className={styles.key} role="group" aria-label="Key">
      <h3>Key</h3>
      {options.map((option) => (
        <label key={option} className={styles.option}>
          <input
            type="checkbox"
            checked={accepted.includes(option)}
            onChange={({ target }) => change({ [target.checked ? 'accept' : 'reject']: [option] })}
          />
          <AnswerText question={question} values={[option]} />
        </label>
      ))}
      {options.length === 0 && (
        <>
          {accepted.map((text) => (
            <div key={text} className={styles.accepted}>
              <bdi>{text}</bdi>
              <IconButton
                icon={X}
                label={`Stop accepting "${text}"`}
                busy={false}
                onClick={() => change({ reject: [text] })}
              />
            </div>
          ))}
          <form className={styles.adding} onSubmit={add}>
            <TextField
              label={accepted.length > 0 ? 'Also accept' : 'Right answer'}
              autoComplete="off"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
              onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
            />
            <Button type="submit">Add</Button>
          </form>
        </>
      )}
      {kind === 'number' && (
        <NumberField label="Tolerance" placeholder="0" value={tolerance} onSave={saveTolerance} />
      )}
      <Muted>A change marks everyone again, except where you have marked by hand.</Muted>
    </div>
  );
}
