import { describeSize } from '@chalkpost/contract';
import type { StoredFile } from '@chalkpost/files';
import type { StudentHomework } from '@chalkpost/homework';
import type { ReactNode } from 'react';
import { isShownInPlace } from '../../files/file-headers';

interface Props {
  files: StoredFile[];
  /** Those that they must be told apart from. */
  among?: StoredFile[];
  removed: StudentHomework['removedFiles'];
  /** Without it, files are named and not linked. */
  path?: string;
}

/** Nothing is fetched until it is asked for, since a student may pay for each megabyte. */
export function FileList({ files, among = files, removed, path }: Props): ReactNode {
  if (files.length === 0) return null;
  return (
    <ul className="rows">
      {files.map((file) => {
        const isLinked = path !== undefined && !removed.has(file.id);
        const label = labelOf(file, among);
        return (
          <li key={file.id}>
            <p className="row">
              {isLinked ? (
                <FileLink file={file} path={path}>
                  {label}
                </FileLink>
              ) : (
                <bdi>{label}</bdi>
              )}
              <small>{removed.has(file.id) ? 'Removed' : describeSize(file.size)}</small>
            </p>
            {isLinked && isShownInPlace(file) && file.mediaType.startsWith('audio/') && (
              <audio controls preload="none" src={`${path}/files/${file.id}`} aria-label={label} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** A picture opens in a tab of its own, so that viewing it does not lose what has been typed. */
export function FileLink({
  file,
  path,
  children,
}: {
  file: StoredFile;
  path: string;
  children: ReactNode;
}): ReactNode {
  return (
    <a href={`${path}/files/${file.id}`} target={isShownInPlace(file) ? '_blank' : undefined} dir="auto">
      {children}
    </a>
  );
}

/** Phones call every photo "image.jpg", so the second is "image.jpg (2)". */
export function labelOf({ id, name }: StoredFile, among: StoredFile[]): string {
  const index = among.filter((file) => file.name === name).findIndex((file) => file.id === id);
  return index > 0 ? `${name} (${index + 1})` : name;
}
