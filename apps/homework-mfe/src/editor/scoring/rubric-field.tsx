import { limits } from '@chalkpost/contract';
import { Alert, Button, FieldGroup, lazyDialog, Muted, Row, useOverlay } from '@chalkpost/ui';
import { Library, Plus, Save } from 'lucide-react';
import { useImperativeHandle, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useController } from 'react-hook-form';
import type { HomeworkText } from '../homework-text';
import type { HomeworkDraft } from '../use-homework-draft';
import { useRemovals } from '../use-removals';
import { rubricItemDraft, rubricItemFault, type RubricItemDraft } from './rubric-draft';
import { RubricRow } from './rubric-row';
import styles from './scoring.module.css';

const SavedRubricsDialog = lazyDialog(() => import('./saved-rubrics-dialog'), 'SavedRubricsDialog');
const SaveRubricDialog = lazyDialog(() => import('./save-rubric-dialog'), 'SaveRubricDialog');

const tooMany = `A rubric can have at most ${limits.rubricItems} items`;

export function RubricField({ draft }: { draft: HomeworkDraft }): ReactNode {
  const { field, fieldState } = useController({
    control: draft.form.control,
    name: 'rubric',
    rules: {
      validate: (items, text) => items.length <= limits.rubricItems && !faultsIn(items, text).some(Boolean),
    },
  });
  const { rubric } = draft.text;
  const faults = faultsIn(rubric, draft.text);
  const room = limits.rubricItems - rubric.length;
  const list = useRef<HTMLOListElement>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const overlay = useOverlay('rubric');
  const [triedSaving, setTriedSaving] = useState(false);
  const showsFaults = fieldState.invalid || triedSaving;

  const focusFault = () => list.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  useImperativeHandle(field.ref, () => ({ focus: focusFault }));

  function goTo(place: number, changed: RubricItemDraft[]) {
    flushSync(() => field.onChange(changed));
    list.current?.children[place]?.querySelector('input')?.focus();
  }
  const add = () => goTo(rubric.length, [...rubric, rubricItemDraft({ text: '', points: 1 })]);
  const removals = useRemovals(rubric, limits.rubricItems, goTo);

  function remove(place: number) {
    removals.note(place);
    field.onChange(rubric.toSpliced(place, 1));
    adder.current?.focus();
  }

  function save() {
    const isFaulty = faults.some(Boolean);
    flushSync(() => setTriedSaving(isFaulty));
    if (isFaulty) focusFault();
    else overlay.open({ rubric: 'save' });
  }

  function addSaved(items: RubricItemDraft[]) {
    const isNew = (item: RubricItemDraft) =>
      !rubric.some(({ text, points }) => text === item.text && points === item.points);
    field.onChange([...rubric.filter(({ text }) => text.trim()), ...items.filter(isNew)]);
    overlay.close();
  }

  return (
    <FieldGroup label="Rubric" optional>
      <ol ref={list} className={styles.items}>
        {rubric.map((item, place) => (
          <RubricRow
            key={item.id}
            item={item}
            place={place}
            questions={questionsIn(draft.text)}
            fault={showsFaults ? faults[place] : undefined}
            onChange={(changes) => field.onChange(rubric.with(place, { ...item, ...changes }))}
            onRemove={() => remove(place)}
          />
        ))}
      </ol>
      {removals.offer}
      {room < 0 && <Alert tone="danger">{tooMany}</Alert>}
      {rubric.length > 0 && (
        <Muted>
          You tick items as you mark, and their points add up. If no item adds points, deductions are taken
          from the maximum.
        </Muted>
      )}
      <Row>
        <Button ref={adder} size="small" icon={Plus} disabled={room <= 0} onClick={add}>
          Add Rubric Item
        </Button>
        <Button size="small" icon={Library} onClick={() => overlay.open({ rubric: 'saved' })}>
          Saved Rubrics
        </Button>
        {rubric.length > 0 && (
          <Button size="small" variant="ghost" icon={Save} onClick={save}>
            Save for Reuse
          </Button>
        )}
      </Row>
      {overlay.values.rubric === 'saved' && <SavedRubricsDialog onUse={addSaved} onClose={overlay.close} />}
      {overlay.values.rubric === 'save' && <SaveRubricDialog rubric={rubric} onClose={overlay.close} />}
    </FieldGroup>
  );
}

function questionsIn({ type, questions }: HomeworkText) {
  return type === 'worksheet' ? questions : undefined;
}

function faultsIn(rubric: RubricItemDraft[], text: HomeworkText) {
  return rubric.map((item, place) => rubricItemFault(item, place, questionsIn(text)));
}
