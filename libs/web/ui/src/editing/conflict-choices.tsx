import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { Muted, Prose, Strong } from '../display/text';
import { Alert } from '../states/alert';
import styles from './conflict-choices.module.css';
import type { Conflict, Conflicts } from './use-conflicts';

/** Shows both sides of each conflict. It takes the focus only when it holds saving back, and never from someone typing. */
export function ConflictChoices({ conflicts }: { conflicts: Conflicts }): ReactNode {
  const { list, heldBack } = conflicts;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (heldBack > 0) panel.current?.focus();
  }, [heldBack]);

  const choosing = (choose: () => void) => (event: MouseEvent) => {
    // The second half of a double click would decide the conflict that has moved into this place.
    if (event.detail > 1) return;
    panel.current?.focus();
    choose();
  };

  if (list.length === 0 && heldBack === 0) return null;
  return (
    <div ref={panel} tabIndex={-1} className={styles.panel}>
      {list.length === 0 ? (
        <Alert tone="info">Your choice is in the form. Save to finish.</Alert>
      ) : (
        <Alert tone="warning">
          This was changed in another tab or on another device while you were editing. Choose what to keep,
          then save.
        </Alert>
      )}
      {list.map((conflict) => (
        <Sides key={conflict.label} conflict={conflict} choosing={choosing} />
      ))}
    </div>
  );
}

interface SidesProps {
  conflict: Conflict;
  choosing: (choose: () => void) => (event: MouseEvent) => void;
}

function Sides({ conflict, choosing }: SidesProps) {
  const { label, saved, mine, takeSaved, keepMine, keepBoth } = conflict;
  const side = (heading: string, value: Conflict['mine'], action: string, choose: () => void) => (
    <div className={styles.side}>
      <Muted>{heading}</Muted>
      <div className={styles.text} tabIndex={0}>
        {typeof value === 'string' ? <Text>{value}</Text> : value}
      </div>
      <Button size="small" onClick={choosing(choose)}>
        {action}
      </Button>
    </div>
  );

  return (
    <fieldset className={styles.conflict}>
      <legend>
        <Strong>{label}: two versions</Strong>
      </legend>
      <div className={styles.sides}>
        {side('Saved meanwhile', saved, 'Use Saved', takeSaved)}
        {side('Yours, not saved', mine, 'Keep Mine', keepMine)}
      </div>
      {keepBoth && (
        <Button size="small" onClick={choosing(keepBoth)}>
          Keep Both
        </Button>
      )}
    </fieldset>
  );
}

function Text({ children }: { children: string }) {
  return children.trim() ? <Prose>{children}</Prose> : <Muted>Nothing</Muted>;
}
