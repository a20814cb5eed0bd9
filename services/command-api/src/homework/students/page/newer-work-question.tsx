import { nameOfQuestion, type NewerWork } from '@chalkpost/homework';
import type { ReactNode } from 'react';

const choices = {
  both: 'Keep both',
  newer: 'Keep only the newer work',
  mine: 'Keep only what I wrote on this page',
};

/** It is there even when empty, so that the script can put in its place the one from a refusal. */
export function NewerWorkQuestion({ newer, chosen }: { newer?: NewerWork; chosen?: string }): ReactNode {
  if (!newer) return <div id="newer" hidden />;
  const checked = chosen && Object.hasOwn(choices, chosen) ? chosen : 'both';
  return (
    <fieldset id="newer" className="field" tabIndex={-1}>
      <legend>You have newer work</legend>
      <input type="hidden" name="newer" value={newer.mark} />
      {newer.texts.map(({ text, isDraft }) => (
        <div key={String(isDraft)} className="note warn">
          {isDraft ? 'Saved as a draft' : 'Handed in'} since this page was opened:
          <blockquote className="written" dir="auto">
            {text}
          </blockquote>
        </div>
      ))}
      {newer.clashes.length > 0 && (
        <div className="note warn">
          Answered otherwise since this page was opened:
          {newer.clashes.map(({ question, newer: values }) => (
            <blockquote key={question.id} className="written">
              {nameOfQuestion(question)}: <bdi>{values.join(', ')}</bdi>
            </blockquote>
          ))}
          If you keep both where only one answer fits, this page’s counts, and the other goes into your note.
        </div>
      )}
      <div className="rows">
        {Object.entries(choices).map(([value, label]) => (
          <label key={value} className="row">
            <input type="radio" name="keep" value={value} defaultChecked={value === checked} />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
