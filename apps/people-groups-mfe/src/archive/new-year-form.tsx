import type { CurrentClasses } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { Button, DialogForm, Muted, Row } from '@chalkpost/ui';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { suggested } from './class-choices';
import { ClassRow } from './class-row';
import styles from './new-year.module.css';
import { nextName } from './next-name';
import { useNewYear } from './use-new-year';
import { reviewYear } from './year-review';
import { YearSummary } from './year-summary';

const ROWS_AT_ONCE = 100;

export function NewYearForm({ opened, onClose }: { opened: CurrentClasses; onClose: () => void }): ReactNode {
  const year = useNewYear(opened, onClose);
  const { classes, changes, choose } = year;
  const [shownCount, setShownCount] = useState(ROWS_AT_ONCE);
  const shown = classes.slice(0, shownCount);
  const review = reviewYear(classes);
  const numbered = shown.filter(({ name, choice }) => choice.action === 'keep' && nextName(name) !== name);

  function renameAll() {
    choose(Object.fromEntries(numbered.map((one) => [one.groupId, suggested('rename', one, classes)])));
  }

  return (
    <DialogForm
      submitLabel="Start the New Year"
      incomplete={changes.length === 0 || review.faults.size > 0}
      command={year}
      onSubmit={year.start}
      onCancel={onClose}
    >
      <div className={styles.columns}>
        <div className={styles.classes} onKeyDownCapture={ignoreEnter}>
          <Row spread>
            <Muted>{counted(classes.length, 'class', 'classes')}</Muted>
            {shown.some(({ name }) => nextName(name) !== name) && (
              <Button size="small" onClick={renameAll}>
                Suggest Next Names
              </Button>
            )}
          </Row>
          <ul aria-label="Classes">
            {shown.map((own) => (
              <ClassRow
                key={own.groupId}
                own={own}
                classes={classes}
                fault={review.faults.get(own.groupId)}
                onChange={(choice) => choose({ [own.groupId]: choice })}
              />
            ))}
          </ul>
          {shown.length < classes.length && (
            <Button size="small" onClick={() => setShownCount(shownCount + ROWS_AT_ONCE)}>
              Show more
            </Button>
          )}
        </div>
        <YearSummary review={review} changes={changes} classCount={classes.length} />
      </div>
    </DialogForm>
  );
}

/** Enter after typing one name must not start the year for every class. */
function ignoreEnter(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}
