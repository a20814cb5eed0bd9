import { Refusal, type Recipient, type StoredFile, type Work } from '@chalkpost/domain';

/**
 * A posted form, without its files: `answer`, `intent`, `tick-N` for each ticked item, `offered` with the
 * ids of the earlier files that the page listed, and `keep-ID` for each of those that is still ticked.
 */
export type Fields = Map<string, string>;

type Saved = Pick<Recipient, 'draft' | 'handIn'>;

/** What the form starts from. */
export function latestWork({ draft, handIn }: Saved): Work {
  return draft ?? handIn?.work ?? { answer: '', ticked: [], files: [] };
}

export function ownFiles({ draft, handIn }: Saved): StoredFile[] {
  return unique([...(handIn?.work?.files ?? []), ...(draft?.files ?? [])]);
}

/**
 * A browser sends nothing for an unticked box, so only what the page offered can count as unticked.
 * Then neither a bare `answer` nor a page from before the last upload can drop a file.
 */
export function workOf(fields: Fields, saved: Saved, added: StoredFile[] = []): Work {
  const latest = latestWork(saved);
  const offered = fields.get('offered')?.split(' ');
  const ticked = [...fields.keys()].flatMap((name) => /^tick-(\d+)$/.exec(name)?.[1] ?? []).map(Number);
  const kept = ownFiles(saved).filter(({ id }) =>
    offered?.includes(id) ? fields.has(`keep-${id}`) : latest.files.some((file) => file.id === id),
  );
  return {
    answer: fields.get('answer') ?? latest.answer,
    ticked: offered || ticked.length > 0 ? ticked : latest.ticked,
    files: unique([...kept, ...added]),
  };
}

/** The page was opened before another tab or device took out a file that is ticked on it. */
export function refuseOutdated(fields: Fields, saved: Saved): void {
  const own = new Set(ownFiles(saved).map(({ id }) => `keep-${id}`));
  if ([...fields.keys()].some((name) => name.startsWith('keep-') && !own.has(name)))
    throw new Refusal(
      'file-gone',
      'Nothing was sent: a file that you ticked has been taken out on another page. Check your files, and try again.',
    );
}

function unique(files: StoredFile[]): StoredFile[] {
  return [...new Map(files.map((file) => [file.id, file])).values()];
}
