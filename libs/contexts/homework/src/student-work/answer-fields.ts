import { composed } from '@chalkpost/contract';
import type { StoredFile } from '@chalkpost/files';
import { questionsOf } from '../assignments/assignment.rules';
import type { Work } from '../instances/instance-events.rules';
import type { SentContent } from '../instances/instance.rules';
import type { Answers, FormerQuestion, Question } from '../worksheets/question.rules';
import { fieldOf, type Fields } from './fields';
import { latestWork, ownFiles, type Saved } from './saved-work';

/** One that a correction has taken out has no number, and may still have been answered. */
export type NumberedQuestion = FormerQuestion & Partial<Question> & { number?: number };

export function numberedQuestions(content: SentContent): NumberedQuestion[] {
  const present = questionsOf(content).map((question, place) => ({ ...question, number: place + 1 }));
  return [...present, ...(content.formerQuestions ?? [])];
}

export function nameOfQuestion({ number }: Pick<NumberedQuestion, 'number'>): string {
  return number ? `Question ${number}` : 'A question that was taken out';
}

export function answerIn(work: Pick<Work, 'answers'> | null | undefined, id: string): string[] {
  return work?.answers?.[id] ?? [];
}

/** The text or the options that the form starts with. The question may have asked for files before a correction. */
export function savedAnswer(saved: Saved, id: string): string[] {
  const work = latestWork(saved);
  return answerIn(work, id).filter((value) => !work.files.some((file) => file.id === value));
}

/** Those of the student's files that a field offers to keep. Any that answers no question is in `files`. */
export function ownFilesIn(field: string, saved: Saved, questions: NumberedQuestion[]): StoredFile[] {
  const uploads = questions.filter(({ kind }) => kind === 'upload');
  return ownFiles(saved).filter((file) => {
    const answered = uploads.find(({ id }) =>
      [saved.draft, saved.handIn?.work].some((work) => answerIn(work, id).includes(file.id)),
    );
    return field === (answered ? fieldOf(answered.id) : 'files');
  });
}

/** A browser sends nothing for a choice with no tick. A program that leaves a field out means to leave the answer as it is. */
export function typedAnswer(fields: Fields, saved: Saved, { id, options }: NumberedQuestion): string[] {
  if (!fields.has(fieldOf(id)) && !fields.has('seen-answers')) return savedAnswer(saved, id);
  const values = fields.getAll(fieldOf(id)).filter((value) => value.trim() !== '');
  return options ? values.map((value) => optionFor(value, options)) : values;
}

/** The answers of a work that has these files. `textOf` gives those to the questions that take no file. */
export function answersWith(
  files: StoredFile[],
  { fields, saved, questions }: { fields: Fields; saved: Saved; questions: NumberedQuestion[] },
  textOf: (question: NumberedQuestion) => string[],
): { answers?: Answers } {
  const idsIn = (field: string): string[] => {
    const own = ownFilesIn(field, saved, questions).map(({ id }) => id);
    return files.map(({ id }) => id).filter((id) => own.includes(id) || fields.ofFiles.get(id) === field);
  };
  const entries = questions
    .map((each) => [each.id, each.kind === 'upload' ? idsIn(fieldOf(each.id)) : textOf(each)] as const)
    .filter(([, values]) => values.length > 0);
  return entries.length > 0 ? { answers: Object.fromEntries(entries) } : {};
}

/** Text for a question that asks for a file, as from a page that was opened before a correction. It goes into the note. */
export function strayAnswers(fields: Fields, questions: NumberedQuestion[]): string[] {
  return questions.flatMap((question) => {
    const text = question.kind === 'upload' ? fields.getAll(fieldOf(question.id)).join(', ').trim() : '';
    return text === '' ? [] : `${nameOfQuestion(question)}: ${text}`;
  });
}

/** A browser changes line breaks on the way through a form, and a program may have changed spaces or accents. */
function optionFor(value: string, options: string[]): string {
  if (options.includes(value)) return value;
  const foldings = [
    (text: string): string => text.replace(/\r\n?/g, '\n'),
    (text: string): string => composed(text).replace(/\s+/g, ' ').trim(),
  ];
  for (const folded of foldings) {
    const wanted = folded(value);
    const option = options.find((each) => folded(each) === wanted);
    if (option !== undefined) return option;
  }
  return value;
}
