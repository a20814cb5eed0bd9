import { checklistOf, limits, type Work } from '@chalkpost/domain';
import type { ReactNode } from 'react';
import type { PostedForm } from '../form/posted-form';
import { latestWork, ownFiles, workOf } from '../form/work-fields';
import type { StudentHomework } from '../student-homework';
import type { Safe } from './form-script';

interface Props {
  homework: StudentHomework;
  safe: Safe;
  refused?: PostedForm;
}

type PartProps = Pick<Props, 'homework'> & { work: Work };

const layouts = {
  text: [Answer, Files],
  checklist: [Checklist, Answer, Files],
  'file-upload': [Files, Answer],
  none: [],
};

export function WorkForm({ homework, safe, refused }: Props): ReactNode {
  const { content, recipient } = homework;
  const work = refused ? workOf(refused.fields, recipient) : latestWork(recipient);
  const folded = recipient.progress === 'submitted';
  const form = (
    <form
      id="work"
      className={folded ? undefined : 'card'}
      method="post"
      encType="multipart/form-data"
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
      <p id="restored" className="note warn" role="status" hidden>
        This device kept what you had not sent.{' '}
        <button id="forget" className="plain" type="button">
          Discard it
        </button>
      </p>
      {layouts[content.type].map((Part, place) => (
        <Part key={place} homework={homework} work={work} />
      ))}
      <p id="fault" className="note bad" role="alert" hidden />
      <progress id="sent" aria-label="Sending" hidden />
      <div className="actions">
        <button>{recipient.handIn ? 'Hand in again' : 'Hand in'}</button>
        <button className="quiet" name="intent" value="draft">
          Save draft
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
        {checklistOf(content).map((item, place) => (
          <label key={place} className="row">
            <input type="checkbox" name={`tick-${place}`} defaultChecked={work.ticked.includes(place)} />
            <bdi>{item}</bdi>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Files({ homework: { content, recipient, removedFiles }, work }: PartProps): ReactNode {
  const earlier = ownFiles(recipient).filter(({ id }) => !removedFiles.has(id));
  return (
    <>
      {earlier.length > 0 && (
        <fieldset>
          <legend>Files to keep</legend>
          <div className="rows">
            {earlier.map(({ id, name }) => (
              <label key={id} className="row">
                <input
                  type="checkbox"
                  name={`keep-${id}`}
                  defaultChecked={work.files.some((file) => file.id === id)}
                />
                <bdi>{name}</bdi>
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <div className="field">
        <label htmlFor="files">
          Add photos, recordings or files{content.type !== 'file-upload' && ' (optional)'}
        </label>
        {/* With no `accept`, a phone offers its camera, its recorder and its files alike. */}
        <input id="files" name="files" type="file" multiple aria-describedby="file-limits" />
        <p id="file-limits" className="soft">
          Up to {limits.files} files of {limits.fileBytes / 2 ** 20} MB each.{' '}
          <noscript>To add them one by one, save a draft after each.</noscript>
        </p>
      </div>
    </>
  );
}
