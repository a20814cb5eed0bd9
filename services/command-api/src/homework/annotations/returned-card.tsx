import { rotatedSize } from '@chalkpost/contract';
import { allOwnFiles, type AnnotatedPage, type StudentHomework } from '@chalkpost/homework';
import type { ReactNode } from 'react';
import { FileList, labelOf } from '../students/page/file-list';

interface Props {
  homework: StudentHomework;
  path: string;
}

/** The teacher's ink, recordings and files on the student's page. */
export function ReturnedCard({ homework, path }: Props): ReactNode {
  const { annotations, teacherName, removedFiles } = homework;
  if (annotations.pages.length + annotations.files.length === 0) return null;
  const files = annotations.files.map((file) => (file.spoken ? { ...file, name: 'Spoken comment' } : file));
  return (
    <section className="card" id="marked">
      <h2>
        Marked by <bdi>{teacherName}</bdi>
      </h2>
      <FileList files={files} removed={removedFiles} path={`${path}/feedback`} />
      {annotations.pages.map((page) => (
        <InkedPage key={`${page.fileId} ${page.page}`} {...{ homework, path, page }} />
      ))}
    </section>
  );
}

function InkedPage({ homework, path, page }: Props & { page: AnnotatedPage }): ReactNode {
  const { recipient, removedFiles } = homework;
  const own = allOwnFiles(recipient);
  const file = own.find(({ id }) => id === page.fileId);
  if (!file || !page.picture) return null;
  const label = labelOf(file, own) + (file.mediaType.startsWith('image/') ? '' : `, page ${page.page}`);
  const address = `${path}/ink/${page.fileId}/${page.page}`;
  const notes = page.ink.filter(({ kind }) => kind === 'note');
  const attempt = recipient.attempts.findLast(
    ({ work, review }) => review && work?.files.some(({ id }) => id === file.id),
  );
  return (
    <div className="field">
      <p className="soft">
        <bdi>{label}</bdi>
        {attempt && recipient.attempts.at(-1)?.number !== 1 && `, attempt ${attempt.number}`}
      </p>
      {removedFiles.has(page.picture.file.id) ? (
        <p>The picture has been removed.</p>
      ) : (
        <a href={address} target="_blank">
          <img
            className="inked"
            src={address}
            alt={`${label}, with the teacher’s ink`}
            loading="lazy"
            {...rotatedSize(page.picture, page.rotation)}
          />
        </a>
      )}
      {notes.map(({ id, text }) => (
        <blockquote key={id} className="written note plain" dir="auto">
          {text}
        </blockquote>
      ))}
    </div>
  );
}
