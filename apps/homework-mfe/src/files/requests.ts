import { ApiError, randomKey, unreachable, type Problem } from '@chalkpost/api-client';

export function fileAddress(id: string, { download = false } = {}): string {
  return `/api/v1/files/${encodeURIComponent(id)}${download ? '?download=true' : ''}`;
}

interface Watching {
  signal: AbortSignal;
  onProgress: (bytesSent: number) => void;
}

/** Returns the stored file's id. */
export function uploadFile(file: File, watching: Watching): Promise<string> {
  return uploadTo(`/api/v1/files?${new URLSearchParams({ name: file.name })}`, file, watching);
}

/** It uses XMLHttpRequest, since `fetch` cannot report an upload's progress. */
export function uploadTo(
  address: string,
  file: Blob,
  { signal, onProgress, key = randomKey() }: Partial<Watching> & { key?: string } = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open('POST', address);
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    request.setRequestHeader('Idempotency-Key', key);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded }) => onProgress?.(loaded);
    request.onerror = request.onabort = () => reject(new Error(unreachable));
    request.onload = () => {
      const body = (request.response ?? {}) as Problem & { id?: string };
      if (request.status < 300 && body.id) resolve(body.id);
      else reject(new ApiError(request.status, body));
    };
    signal?.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}
