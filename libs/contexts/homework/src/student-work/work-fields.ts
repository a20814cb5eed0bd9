import type { StoredFile } from '@chalkpost/files';
import { Refusal } from '@chalkpost/rules';
import type { AssignmentType } from '../assignments/assignment.rules';
import type { Work } from '../instances/instance-events.rules';
import { answerToKeep, ticksToKeep } from './newer-work';
import { latestWork, ownFiles, uniqueFiles, type Fields, type Saved } from './saved-work';

/** What the form makes of the saved work, which may be newer than its page. Refuses if the student must choose. */
export function workOf(fields: Fields, saved: Saved, added: StoredFile[] = []): Work {
  const { answer, ticked, files } = typedIn(fields, saved);
  // A form that does not say what it has seen may be an old page, and adding a file is no wish to lose the text.
  const onlyAdds = !fields.has('seen') && added.length > 0 && answer.trim() === '';
  return {
    answer: onlyAdds ? latestWork(saved).answer : answerToKeep(fields, saved, answer),
    ticked: ticksToKeep(fields, saved, ticked),
    files: uniqueFiles([...files, ...added]),
  };
}

/**
 * The form as it was filled in. A browser sends nothing for an unticked box, so only what the page offered can count
 * as unticked. Then neither a bare `answer` nor a page from before the last upload can drop a file.
 */
export function typedIn(fields: Fields, saved: Saved): Work {
  const latest = latestWork(saved);
  const offered = fields.get('offered')?.split(' ');
  const ticked = [...fields.keys()].flatMap((name) => /^tick-(\d+)$/.exec(name)?.[1] ?? []).map(Number);
  return {
    answer: fields.get('answer') ?? latest.answer,
    ticked: offered || ticked.length > 0 ? ticked : latest.ticked,
    files: ownFiles(saved).filter(({ id }) =>
      offered?.includes(id) ? fields.has(`keep-${id}`) : latest.files.some((file) => file.id === id),
    ),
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

export class NoFile extends Refusal {
  constructor() {
    super(
      'no-file',
      'Nothing was sent yet: this homework asks for a file, and you have added none. Add one, or hand in without a file.',
    );
  }
}

/** Only the page is asked, since a program cannot answer. */
export function askForFile(fields: Fields, type: AssignmentType, { files }: Work): void {
  const isUnasked = fields.has('seen') && fields.get('intent') !== 'without-file';
  if (type === 'file-upload' && files.length === 0 && isUnasked) throw new NoFile();
}
