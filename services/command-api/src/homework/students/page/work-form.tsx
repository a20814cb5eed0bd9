import { describeSize, limits } from '@chalkpost/contract';
import {
  allOwnFiles,
  itemsOf,
  latestWork,
  NoFile,
  ownFiles,
  questionFor,
  seenOn,
  typedIn,
  type StudentHomework,
  type Work,
} from '@chalkpost/homework';
import type { ReactNode } from 'react';
import type { PostedForm } from '../posted-form';
import { FileLink, labelOf } from './file-list';
import type { Safe } from '../scripts/keeping-script';
import { NewerWorkQuestion } from './newer-work-question';

interface Props {
  homework: StudentHomework;
  path: string;
  safe: Safe;
  refused?: PostedForm;
}

type PartProps = Pick<Props, 'homework' | 'path'> & { work: Work };

const layouts = {
  text: [Answer, Files],
  checklist: [Checklist, Answer, Files],
  'file-upload': [Files, Answer],
  worksheet: [Answer, Files],
  none: [],
};

export function WorkForm({ homework, path, safe, refused }: Props): ReactNode {
  const { content, recipient } = homework;
  const work = refused ? typedIn(refused.fields, recipient) : latestWork(recipient);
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
      {/* A refused form still has the text that was typed over what its first page showed. */}
      <input type="hidden" name="seen" value={refused?.fields.get('seen') ?? seenOn(recipient)} />
      <KeptOnDevice />
      {layouts[content.type].map((Part, index) => (
        <Part key={index} homework={homework} path={path} work={work} />
      ))}
      <NewerWorkQuestion
        newer={refused && questionFor(refused.fields, recipient)}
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

/** For the script to show. */
function KeptOnDevice(): ReactNode {
  return (
    <>
      <p id="restored" className="note warn" role="status" hidden>
        This device kept what you had not sent.{' '}
        <button id="forget" className="plain" type="button">
          Discard it
        </button>
      </p>
      <div id="scrap" className="note warn" role="status" hidden>
        This device kept something that you had not sent. The form below has your newer work.
        <blockquote id="scrap-text" className="written" dir="auto" />
        <div className="actions">
          {Object.entries({ add: 'Add it', use: 'Use it instead', drop: 'Throw it away' }).map(
            ([value, label]) => (
              <button key={value} className="quiet" type="button" value={value}>
                {label}
              </button>
            ),
          )}
        </div>
      </div>
    </>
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

function Files({ homework: { content, recipient, removedFiles }, path, work }: PartProps): ReactNode {
  const earlier = ownFiles(recipient).filter(({ id }) => !removedFiles.has(id));
  const all = allOwnFiles(recipient);
  return (
    <>
      {earlier.length > 0 && (
        <fieldset>
          <legend>Files to keep</legend>
          <div className="rows">
            {earlier.map((file) => (
              <div key={file.id} className="row">
                <label className="row">
                  <input
                    type="checkbox"
                    name={`keep-${file.id}`}
                    data-name={file.name}
                    defaultChecked={work.files.some(({ id }) => id === file.id)}
                  />
                  <span>
                    <bdi>{labelOf(file, all)}</bdi>
                    <small>{describeSize(file.size)}</small>
                  </span>
                </label>
                <FileLink file={file} path={path}>
                  View
                </FileLink>
              </div>
            ))}
          </div>
        </fieldset>
      )}
      <div className="field">
        <label htmlFor="files">
          Add photos, recordings or files{content.type !== 'file-upload' && ' (optional)'}
        </label>
        <ul className="rows" aria-label="Chosen files" hidden />
        {/* With no `accept`, a phone offers its camera, its recorder and its files alike. */}
        <input id="files" name="files" type="file" multiple aria-describedby="file-limits" />
        <p id="file-limits" className="soft">
          Up to {limits.files} files of {limits.fileBytes / 2 ** 20} MB each.{' '}
          <noscript>To add them one by one, or to take one out, save a draft.</noscript>
        </p>
      </div>
    </>
  );
}
