import { Button, Muted } from '@chalkpost/ui';
import { Undo2 } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { numberIn } from '../typed-values';
import type { HomeworkDraft } from '../use-homework-draft';
import { describePoints, type QuestionDraft } from './question-draft';
import { questionFault } from './question-faults';
import { QuestionFields } from './question-fields';
import { kindsOfQuestion } from './question-kinds';
import { QuestionTools } from './question-tools';
import styles from './questions.module.css';
import type { QuestionList, Removal } from './use-question-list';

interface QuestionRowsProps {
  list: QuestionList;
  draft: HomeworkDraft;
  showsFaults: boolean;
}

const moves: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

export function QuestionRows({ list, draft, showsFaults }: QuestionRowsProps): ReactNode {
  const { questions, removal } = list;
  // A question that is opened by its own line leaves the focus there, so that it can be moved or closed.
  const [unfoldedId, setUnfoldedId] = useState<string>();

  function toggle(id: string) {
    setUnfoldedId(id);
    list.open(id === list.openId ? undefined : id);
  }

  function moveByKey(event: KeyboardEvent, place: number) {
    const by = event.altKey && moves[event.key];
    if (!by) return;
    event.preventDefault();
    list.move(place, place + by);
  }

  const rows = questions.map((question, place) => {
    const isOpen = question.id === list.openId;
    const fault = showsFaults ? questionFault(question, place) : undefined;
    return (
      <li key={question.id} className={styles.question} data-open={isOpen}>
        <button
          type="button"
          className={styles.summary}
          aria-expanded={isOpen}
          aria-keyshortcuts="Alt+ArrowUp Alt+ArrowDown"
          // A double click on Add Question ends on the line of the question that it added.
          onClick={({ detail }) => detail <= 1 && toggle(question.id)}
          onKeyDown={(event) => moveByKey(event, place)}
        >
          <Summary question={question} place={place} />
        </button>
        {fault && !isOpen && <p className={styles.fault}>{fault.message}</p>}
        {isOpen && (
          <div role="group" aria-label={`Question ${place + 1}`} className={styles.fields}>
            <QuestionFields
              question={question}
              fault={fault}
              draft={draft}
              takesFocus={question.id !== unfoldedId}
              onChange={(changes) => list.change(place, changes)}
            />
            <QuestionTools list={list} place={place} onRemove={() => setUnfoldedId(undefined)} />
          </div>
        )}
      </li>
    );
  });
  if (removal)
    rows.splice(
      removal.place,
      0,
      <Removed key={`removed ${removal.question.id}`} {...removal} list={list} />,
    );

  return <ol className={styles.list}>{rows}</ol>;
}

function Summary({ question: { kind, prompt, points }, place }: { question: QuestionDraft; place: number }) {
  const { name, icon: Icon } = kindsOfQuestion[kind];
  return (
    <>
      <span className={styles.number}>{place + 1}.</span>{' '}
      <span className={styles.prompt} dir="auto">
        {prompt.trim().slice(0, 120) || 'New question'}
      </span>{' '}
      <span className={styles.facts} title={name}>
        <Icon size={14} />
        {describePoints(numberIn(points) || 0)}
      </span>
    </>
  );
}

function Removed({ question, list }: Removal & { list: QuestionList }) {
  return (
    <li className={styles.removed}>
      <span role="status" className={styles.prompt}>
        <Muted>Removed: {question.prompt.trim().slice(0, 120) || 'New question'}</Muted>
      </span>
      {/* Undoing one removal shows the one before it, and then the restored question has the focus. */}
      <Button
        size="small"
        icon={Undo2}
        autoFocus={list.openId === question.id}
        disabled={list.room === 0}
        busy={false}
        onClick={list.undoRemoval}
      >
        Undo
      </Button>
    </li>
  );
}
