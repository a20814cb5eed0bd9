import {
  answer,
  api,
  type CommandHeaders,
  type ImportOptions,
  type ImportReport,
} from '@chalkpost/api-client';

/** A dropped file, or pasted text. */
export interface Source {
  /** Tells it from the source before, which may have had the same name. */
  key: number;
  name: string;
  content: Blob;
}

export type Corrections = Pick<ImportOptions, 'encoding' | 'separator' | 'sheet' | 'columns'>;

export function postRoster(
  { content }: Source,
  query: ImportOptions,
  headers?: CommandHeaders,
): Promise<ImportReport> {
  return answer(
    api.POST('/people/import', {
      params: { query },
      headers: { ...headers, 'Content-Type': 'application/octet-stream' },
      // The generated schema types a binary body as a string.
      body: '',
      bodySerializer: () => content,
    }),
  );
}

export function countNew({ people }: ImportReport): number {
  return people.filter(({ known }) => !known).length;
}
