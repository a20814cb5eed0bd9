import {
  itemsOf,
  latestWork,
  NoFile,
  numberedQuestions,
  ownFiles,
  ownFilesIn,
  questionFor,
  seenAnswersOn,
  seenOn,
  typedIn,
  type StudentHomework,
} from '@chalkpost/homework';
import type { ReactNode } from 'react';
import type { PostedForm } from '../posted-form';
import type { Safe } from '../scripts/keeping-script';
import { FileFields, type PartProps } from './file-fields';
import { KeptOnDevice } from './kept-on-device';
import { NewerWorkQuestion } from './newer-work-question';
import { QuestionFields } from './worksheet/question-fields';

interface Props {
  homework: StudentHomework;
  path: string;
  safe: Safe;
  refused?: PostedForm;
}

const layouts = {
  text: [Answer, Files],
  checklist: [Checklist, Answer, Files],
  'file-upload': [Files, Answer],
  worksheet: [QuestionFields, Answer, Files],
  none: [],
};

export function WorkForm({ homework, path, safe, refused }: Props): ReactNode {
  const { content, recipient } = homework;
  const questions = numberedQuestions(content);
  const isWorksheet = content.type === 'worksheet';
  const work = refused ? typedIn(refused.fields, recipient, questions) : latestWork(recipient);
  const folded = recipient.progress === 'submitted';
  const form = (
    <form
      id="work"
      className={folded ? undefined : 'card'}
      method="post"
      encType="multipart/form-data"
      // A browser would suggest a sibling's answers.
      autoComplete={isWorksheet ? 'off' : undefined}
      data-name={safe.name}
      data-key={safe.key}
      data-refused={refused && 'yes'}
    >
      <input
        type="hidden"
        name="offered"
        value={ownFiles(recipient)
          .map(({ id }) => id)
          .join(' ')}
      />
      {/* A refused form still has the text that was typed over what its first page showed. */}
      <input type="hidden" name="seen" value={refused?.fields.get('seen') ?? seenOn(recipient)} />
      {isWorksheet && (
        <>
          <input
            type="hidden"
            name="seen-answers"
            value={refused?.fields.get('seen-answers') ?? seenAnswersOn(recipient, questions)}
          />
          <input type="hidden" name="seen-text" value={homework.textRevision} />
          {/* Enter in a field presses the form's first button, which must not hand in a half-done worksheet. */}
          <button className="on-enter" name="intent" value="draft" tabIndex={-1} aria-hidden />
        </>
      )}
      <KeptOnDevice />
      {layouts[content.type].map((Part, index) => (
        <Part key={index} homework={homework} path={path} work={work} />
      ))}
      <NewerWorkQuestion
        newer={refused && questionFor(refused.fields, recipient, questions)}
        chosen={refused?.fields.get('keep')}
      />
      <p id="fault" className="note bad" role="alert" hidden />
      <progress id="sent" aria-label="Sending" hidden />
      <div className="actions">
        <button>{recipient.handIn ? 'Hand in again' : 'Hand in'}</button>
        <button className="quiet" name="intent" value="draft">
          Save draft
        </button>
        <button
          id="no-file"
          className="quiet"
          name="intent"
          value="without-file"
          hidden={!(refused?.fault instanceof NoFile)}
        >
          Hand in without a file
        </button>
      </div>
    </form>
  );
  if (!folded) return form;
  return (
    <details className="card" open={Boolean(refused ?? recipient.draft)}>
      <summary>Change your work</summary>
      {form}
    </details>
  );
}

function Answer({ homework: { content }, work }: PartProps): ReactNode {
  const isMain = content.type === 'text';
  return (
    <div className="field">
      <label htmlFor="answer">{isMain ? 'Your answer' : 'A note for your teacher (optional)'}</label>
      <textarea id="answer" name="answer" rows={isMain ? 9 : 3} dir="auto" defaultValue={work.answer} />
    </div>
  );
}

function Checklist({ homework: { content }, work }: PartProps): ReactNode {
  return (
    <fieldset>
      <legend>Tick what you have done</legend>
      <div className="rows">
        {itemsOf(content).map(({ id, text }) => (
          <label key={id} className="row">
            <input type="checkbox" name={`tick-${id}`} defaultChecked={work.ticked.includes(id)} />
            <bdi>{text}</bdi>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Files(props: PartProps): ReactNode {
  const { content, recipient } = props.homework;
  return (
    <FileFields {...props} name="files" files={ownFilesIn('files', recipient, numberedQuestions(content))} />
  );
}
