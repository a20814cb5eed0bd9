import type { FileInfo } from '@chalkpost/api-client';
import { Muted } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { FileLink, FileRow, FileRows } from './file-rows';
import styles from './files.module.css';
import { fileAddress } from './requests';

/** Pictures and recordings are shown in place, and every file can be downloaded. */
export function ShownFiles({ files }: { files: FileInfo[] }): ReactNode {
  return (
    <FileRows>
      {numbered(files).map((file) => (
        <FileRow key={file.id} above={!file.removed && <Media file={file} />}>
          <FileLink file={file} />
        </FileRow>
      ))}
    </FileRows>
  );
}

/** As on the student's page, the second "image.jpg" is "image.jpg (2)". */
export function numbered(files: FileInfo[]): FileInfo[] {
  return files.map((file, index) => {
    const before = files.slice(0, index).filter(({ name }) => name === file.name).length;
    return before > 0 ? { ...file, name: `${file.name} (${before + 1})` } : file;
  });
}

export function Media({ file: { id, name, mediaType } }: { file: FileInfo }): ReactNode {
  const [failed, setFailed] = useState(false);
  const [kind, format = ''] = mediaType.split('/');
  const source = { src: fileAddress(id), onError: () => setFailed(true) };

  if (failed) {
    const what = kind === 'image' ? `show this ${format.toUpperCase()} picture` : 'play this recording';
    return (
      <p className={styles.unshown}>
        <Muted>This browser cannot {what}. Download it to open it.</Muted>
      </p>
    );
  }
  switch (kind) {
    case 'image':
      return (
        <a
          href={source.src}
          target="_blank"
          rel="noreferrer"
          title="Open in full size"
          className={styles.stage}
        >
          <img {...source} alt={name} />
        </a>
      );
    case 'audio':
      return (
        <div className={styles.stage}>
          <audio {...source} controls preload="metadata" aria-label={name} />
        </div>
      );
    case 'video':
      return (
        <div className={styles.stage}>
          <video {...source} controls playsInline preload="metadata" aria-label={name} />
        </div>
      );
  }
}
