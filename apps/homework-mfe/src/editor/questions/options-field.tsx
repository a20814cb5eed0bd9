import { limits } from '@chalkpost/contract';
import { Button, FieldGroup, IconButton, Muted, Row, TextField } from '@chalkpost/ui';
import { Plus, X } from 'lucide-react';
import { useRef, type ClipboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { linesIn } from '../typed-values';
import { useRemovals } from '../use-removals';
import { blankOption, type OptionDraft, type QuestionDraft } from './question-draft';
import styles from './questions.module.css';

interface OptionsFieldProps {
  question: QuestionDraft;
  fault: string | undefined;
  onChange: (options: OptionDraft[]) => void;
}

export function OptionsField({ question: { kind, options }, fault, onChange }: OptionsFieldProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const isFull = options.length >= limits.options;
  const removals = useRemovals(options, limits.options, goTo);
  const change = (place: number, changes: Partial<OptionDraft>) =>
    onChange(options.map((option, at) => (at === place ? { ...option, ...changes } : option)));

  function goTo(place: number, changed = options) {
    flushSync(() => onChange(changed));
    list.current?.querySelectorAll<HTMLElement>('input[type=text]')[place]?.focus();
  }

  function goOnFrom(place: number) {
    const hasNext = options[place + 1]?.text === '';
    goTo(place + 1, hasNext || isFull ? options : options.toSpliced(place + 1, 0, blankOption));
  }

  function remove(place: number) {
    removals.note(place);
    goTo(Math.min(place, options.length - 2), options.toSpliced(place, 1));
  }

  function pasteLines(event: ClipboardEvent, place: number) {
    const lines = linesIn(event.clipboardData.getData('text'));
    if (lines.length < 2 || lines.length > limits.options || options[place]?.text) return;
    event.preventDefault();
    const pasted = options.toSpliced(place, 1, ...lines.map((text) => ({ text, right: false })));
    onChange(pasted.filter(({ text }) => text));
  }

  return (
    <FieldGroup label="Options">
      <ul ref={list} className={styles.options}>
        {options.map(({ text, right }, place) => (
          <li key={place}>
            <label className={styles.tick} title="Right answer">
              <input
                type="checkbox"
                aria-label={`Option ${place + 1} is right`}
                checked={right}
                onChange={({ target }) => change(place, { right: target.checked })}
              />
            </label>
            <TextField
              label={`Option ${place + 1}`}
              unlabelled
              type="text"
              dir="auto"
              autoComplete="off"
              error={fault && place === 0 ? {} : undefined}
              value={text}
              onChange={({ target }) => change(place, { text: target.value })}
              onKeyDown={({ key, nativeEvent }) =>
                key === 'Enter' && !nativeEvent.isComposing && goOnFrom(place)
              }
              onPaste={(event) => pasteLines(event, place)}
            />
            <IconButton
              icon={X}
              label={`Remove option ${place + 1}`}
              disabled={options.length <= 2}
              busy={false}
              onClick={() => remove(place)}
            />
          </li>
        ))}
      </ul>
      {removals.offer}
      {fault && (
        <p role="alert" className={styles.optionsFault}>
          {fault}
        </p>
      )}
      <Row>
        <Button
          size="small"
          icon={Plus}
          disabled={isFull}
          onClick={() => goTo(options.length, [...options, blankOption])}
        >
          Add Option
        </Button>
        <Muted>{describeKey(kind === 'multiple', options.filter(({ right }) => right).length)}</Muted>
      </Row>
    </FieldGroup>
  );
}

function describeKey(takesSeveral: boolean, ticked: number) {
  if (ticked === 0) return 'Tick what is right, or you mark it yourself.';
  if (takesSeveral) return 'Students must choose all the ticked options, and no other.';
  return ticked === 1 ? 'The ticked option is right.' : 'Any one of the ticked options is right.';
}
