import type { FileInfo } from '@chalkpost/api-client';
import { describeSize } from '@chalkpost/contract';
import { Muted } from '@chalkpost/ui';
import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './files.module.css';
import { fileAddress } from './requests';

export function FileRows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.rows}>{children}</ul>;
}

interface FileRowProps {
  /** The picture or the player. */
  above?: ReactNode;
  end?: ReactNode;
  children: ReactNode;
}

export function FileRow({ above, end, children }: FileRowProps): ReactNode {
  return (
    <li className={styles.file}>
      {above}
      <div className={styles.row}>
        <Paperclip size={14} />
        <div className={styles.name}>{children}</div>
        {end}
      </div>
    </li>
  );
}

export function FileLink({ file }: { file: Omit<FileInfo, 'mediaType'> }): ReactNode {
  if (file.removed) {
    return (
      <>
        <bdi>{file.name}</bdi>
        <Muted>Removed</Muted>
      </>
    );
  }
  return (
    <>
      <a href={fileAddress(file.id, { download: true })} download dir="auto">
        {file.name}
      </a>
      <Muted>{describeSize(file.size)}</Muted>
    </>
  );
}

export function Downloads({ files }: { files: FileInfo[] }): ReactNode {
  return (
    <FileRows>
      {files.map((file) => (
        <FileRow key={file.id}>
          <FileLink file={file} />
        </FileRow>
      ))}
    </FileRows>
  );
}
