import type { StoredFile } from '@chalkpost/files';
import { Refusal } from '@chalkpost/rules';
import type { AssignmentType } from '../assignments/assignment.rules';
import type { Work } from '../instances/instance-events.rules';
import { answersWith, strayAnswers, typedAnswer, type NumberedQuestion } from './answer-fields';
import type { Fields } from './fields';
import { displacedAnswers, valuesToKeep } from './newer-answers';
import { answerToKeep, choiceOn, questionFor, ticksToKeep } from './newer-work';
import { latestWork, ownFiles, uniqueFiles, type Saved } from './saved-work';

/** What the form makes of the saved work, which may be newer than its page. Refuses if the student must choose. */
export function workOf(
  fields: Fields,
  saved: Saved,
  added: StoredFile[] = [],
  questions: NumberedQuestion[] = [],
): Work {
  const { answer, ticked, files: kept } = typedIn(fields, saved);
  const newer = questionFor(fields, saved, questions);
  const keep = choiceOn(fields, newer);
  // A form that does not say what it has seen may be an old page, and adding a file is no wish to lose the text.
  const onlyAdds = !fields.has('seen') && added.length > 0 && answer.trim() === '';
  const text = onlyAdds ? latestWork(saved).answer : answerToKeep(fields, saved, answer, keep);
  const displaced = newer && keep === 'both' ? displacedAnswers(newer.clashes) : [];
  const files = uniqueFiles([...kept, ...added]);
  return {
    answer: withLines(text, [...strayAnswers(fields, questions), ...displaced]),
    ticked: ticksToKeep(fields, saved, ticked),
    files,
    ...answersWith(files, { fields, saved, questions }, (question) =>
      valuesToKeep(fields, saved, question, keep),
    ),
  };
}

function withLines(text: string, lines: string[]): string {
  return [text, ...lines.filter((line) => !text.includes(line))].filter(Boolean).join('\n\n');
}

/**
 * The form as it was filled in. A browser sends nothing for an unticked box, so only what the page offered can count
 * as unticked. Then neither a bare `answer` nor a page from before the last upload can drop a file.
 */
export function typedIn(fields: Fields, saved: Saved, questions: NumberedQuestion[] = []): Work {
  const latest = latestWork(saved);
  const offered = fields.get('offered')?.split(' ');
  const ticked = [...fields.keys()].flatMap((name) => /^tick-(\d+)$/.exec(name)?.[1] ?? []).map(Number);
  const files = ownFiles(saved).filter(({ id }) =>
    offered?.includes(id) ? fields.has(`keep-${id}`) : latest.files.some((file) => file.id === id),
  );
  return {
    answer: withLines(fields.get('answer') ?? latest.answer, strayAnswers(fields, questions)),
    ticked: offered || ticked.length > 0 ? ticked : latest.ticked,
    files,
    ...answersWith(files, { fields, saved, questions }, (question) => typedAnswer(fields, saved, question)),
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
