import type { GradebookMark } from '@chalkpost/api-client';
import { formatScore } from '@chalkpost/contract';
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { neighbour, type Direction } from './neighbouring-field';
import styles from './score-field.module.css';
import type { Cell, Seen } from './score-requests';
import type { ScoreEntry } from './use-score-entry';

interface ScoreFieldProps {
  cell: Cell;
  mark: GradebookMark;
  scores: ScoreEntry;
}

/** A cell's score, typed as in a spreadsheet. */
export function ScoreField({ cell, mark, scores }: ScoreFieldProps): ReactNode {
  const { score, maxScore, submittedAt } = mark;
  const id = useId();
  const entry = scores.entryOf(cell);
  const [typed, setTyped] = useState<string>();
  // Set from the first key to the save. A key that saves also moves the focus, and that must not save again.
  const seen = useRef<Seen>(undefined);
  const settled = entry?.text ?? (score === null ? '' : formatScore(score));
  const text = typed ?? settled;

  function stopTyping() {
    seen.current = undefined;
    setTyped(undefined);
  }

  function save({ retry = false } = {}): boolean {
    const retries = retry && entry?.fault !== undefined;
    const before = seen.current;
    stopTyping();
    if (!retries && (!before || text.trim() === settled)) return true;
    return scores.enter(cell, text, before ?? entry?.seen ?? { score, submittedAt }, maxScore);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const { key, ctrlKey, metaKey, currentTarget: input } = event;
    if (event.nativeEvent.isComposing) return;
    if (key === 'Escape') {
      stopTyping();
      if (entry?.fault) scores.drop(cell);
      requestAnimationFrame(() => input === document.activeElement && !seen.current && input.select());
    } else if ((ctrlKey || metaKey) && key === 'z' && typed === undefined) {
      event.preventDefault();
      scores.undo();
    }
    const direction = directionOf(event, typed !== undefined);
    if (!direction) return;
    event.preventDefault();
    if (save({ retry: key === 'Enter' })) (neighbour(input, direction) ?? input).focus();
    (document.activeElement as HTMLInputElement).select();
  }

  return (
    <>
      <label className={styles.score} data-saving={entry && !entry.fault}>
        <span className={styles.sized}>
          <span aria-hidden>{text}</span>
          <input
            size={1}
            aria-label={`Score of ${cell.name}${maxScore ? `, out of ${maxScore}` : ''}`}
            aria-invalid={Boolean(entry?.fault)}
            aria-describedby={entry?.fault && id}
            autoComplete="off"
            inputMode="decimal"
            enterKeyHint="next"
            maxLength={24}
            value={text}
            onChange={({ target }) => {
              seen.current ??= entry?.seen ?? { score, submittedAt };
              setTyped(target.value);
            }}
            onFocus={({ target }) => target.select()}
            onBlur={() => save()}
            onKeyDown={onKeyDown}
          />
        </span>
        {maxScore !== null && !/[/%]/.test(text) && <span className={styles.maximum}> / {maxScore}</span>}
      </label>
      {entry?.fault && (
        <p ref={showIfTyping} id={id} className={styles.fault} role="alert">
          {entry.fault}
        </p>
      )}
    </>
  );
}

/** The bar at the foot of the window could cover it. Whoever has moved on is not scrolled back. */
function showIfTyping(fault: HTMLElement | null) {
  if (fault?.parentElement?.contains(document.activeElement)) fault.scrollIntoView({ block: 'nearest' });
}

/** While a score is being typed, Left and Right move the caret until it is at that end. */
function directionOf(event: KeyboardEvent<HTMLInputElement>, typing: boolean): Direction | undefined {
  const { key, shiftKey, altKey, ctrlKey, metaKey, currentTarget: input } = event;
  if (key === 'Enter') return shiftKey ? 'up' : 'down';
  if (shiftKey || altKey || ctrlKey || metaKey) return undefined;
  if (key === 'ArrowUp') return 'up';
  if (key === 'ArrowDown') return 'down';
  if (key === 'ArrowLeft' && (!typing || input.selectionEnd === 0)) return 'left';
  if (key === 'ArrowRight' && (!typing || input.selectionStart === input.value.length)) return 'right';
  return undefined;
}
