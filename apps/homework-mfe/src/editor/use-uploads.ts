import { limits, MEGABYTE } from '@chalkpost/contract';
import { useEffect, useRef, useState } from 'react';
import { uploadFile } from '../files/requests';
import type { Attachment } from './homework-text';

export interface Upload {
  key: number;
  file: File;
  bytesSent: number;
  /** Why the file is not attached. */
  failure?: string;
  canRetry?: boolean;
}

export interface Uploads {
  /** Those that are on their way, or have failed. */
  list: Upload[];
  add: (files: File[]) => void;
  remove: (upload: Upload) => void;
}

export function useUploads(attached: number, onStored: (file: Attachment) => void): Uploads {
  const [list, setList] = useState<Upload[]>([]);
  const lastKey = useRef(0);
  const [running] = useState(() => new Map<number, AbortController>());
  useEffect(() => () => running.forEach((upload) => upload.abort()), [running]);

  const change = (key: number, changes: Partial<Upload>) =>
    setList((all) => all.map((upload) => (upload.key === key ? { ...upload, ...changes } : upload)));

  function remove({ key }: Upload) {
    running.get(key)?.abort();
    setList((all) => all.filter((upload) => upload.key !== key));
  }

  async function send(upload: Upload) {
    const { key, file } = upload;
    const stop = new AbortController();
    running.set(key, stop);
    try {
      const onProgress = (bytesSent: number) => change(key, { bytesSent });
      const id = await uploadFile(file, { signal: stop.signal, onProgress });
      onStored({ id, name: file.name, size: file.size, mediaType: file.type });
      remove(upload);
    } catch (error) {
      change(key, { failure: (error as Error).message, canRetry: true });
    } finally {
      running.delete(key);
    }
  }

  function add(files: File[]) {
    for (const file of files) {
      const failure = refusal(file, attached + running.size);
      const upload = { key: ++lastKey.current, file, bytesSent: 0, failure };
      setList((all) => [...all, upload]);
      if (!failure) void send(upload);
    }
  }

  return { list, add, remove };
}

/** Homework must not be sent without a file that the teacher believes is attached. */
export function unsettledUploads({ list }: Uploads): string | undefined {
  if (list.some(({ failure }) => failure)) return 'Remove the files that could not be attached to go on.';
  return list.length > 0 ? 'Waiting for the upload to finish...' : undefined;
}

function refusal({ size }: File, others: number) {
  if (size > limits.fileBytes) return `A file can have at most ${limits.fileBytes / MEGABYTE} MB.`;
  return others >= limits.files ? `Homework can have at most ${limits.files} files.` : undefined;
}
