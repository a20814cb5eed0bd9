import { describeSize, limits } from '@chalkpost/contract';
import type { StoredFile } from '@chalkpost/files';
import { allOwnFiles, type StudentHomework, type Work } from '@chalkpost/homework';
import type { ReactNode } from 'react';
import { FileLink, labelOf } from './file-list';

/** What each part of the form is drawn from. `work` is what it is filled in with. */
export interface PartProps {
  homework: StudentHomework;
  path: string;
  work: Work;
}

interface Props extends PartProps {
  /** The chooser's field. */
  name: string;
  /** Those that were sent in it before. */
  files: StoredFile[];
  /** The id of the question that asks for the files. */
  describedBy?: string;
}

export function FileFields({ homework, path, work, name, files, describedBy }: Props): ReactNode {
  const { content, recipient, removedFiles } = homework;
  const earlier = files.filter(({ id }) => !removedFiles.has(id));
  const all = allOwnFiles(recipient);
  const isAsked = describedBy !== undefined || content.type === 'file-upload';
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
        <label htmlFor={name}>Add photos, recordings or files{!isAsked && ' (optional)'}</label>
        <ul className="rows" aria-label="Chosen files" hidden />
        {/* With no `accept`, a phone offers its camera, its recorder and its files alike. */}
        <input id={name} name={name} type="file" multiple aria-describedby={describedBy ?? 'file-limits'} />
        {!describedBy && (
          <p id="file-limits" className="soft">
            Up to {limits.files} files of {limits.fileBytes / 2 ** 20} MB each
            {content.type === 'worksheet' && ', for the whole worksheet'}.{' '}
            <noscript>To add them one by one, or to take one out, save a draft.</noscript>
          </p>
        )}
      </div>
    </>
  );
}
