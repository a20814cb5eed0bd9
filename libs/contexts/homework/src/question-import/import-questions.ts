import { firstCharacters, formatCount, isLongerThan, limits, takesKey } from '@chalkpost/contract';
import { Invalid, storable, TooLarge } from '@chalkpost/rules';
import { CannotImport, type Note } from './found-questions';
import { readQuestionFile } from './read-question-file';
import { type KeyedQuestion, WorksheetInProgress } from './worksheet-in-progress';

export interface ImportedQuestions {
  title: string;
  /** Markdown, and empty if the file has none. */
  instructions: string;
  questions: KeyedQuestion[];
  skipped: { number: number; reason: string }[];
  notes: string[];
}

const LONGEST_REASON = 300;

/** Every question of the file ends up in `questions` or in `skipped`. */
export function importQuestions(file: Buffer, fileName = ''): ImportedQuestions {
  const { title, entries, notes: fileNotes = [] } = readQuestionFile(file);
  if (entries.length > limits.questionsInFile)
    throw new TooLarge(`A file can have at most ${formatCount(limits.questionsInFile)} questions. Split it.`);
  if (!entries.some((entry) => 'question' in entry))
    throw new Invalid(
      'No questions were found. Start each one with its number, as in "1.", or choose a GIFT file or a Canvas QTI zip.',
    );

  const worksheet = new WorksheetInProgress();
  const skipped: ImportedQuestions['skipped'] = [];
  const notes = new Notes();
  let hasStarted = false;
  for (const entry of entries) {
    if ('passage' in entry) {
      attempt(
        () => worksheet.addPassage(entry.passage(notes.general), hasStarted),
        (reason) => notes.general(`A text that is not a question is left out. ${reason}`),
      );
      continue;
    }
    hasStarted = true;
    attempt(
      () => {
        worksheet.refuseIfFull();
        const sentences: string[] = [];
        const note: Note = (sentence) => void sentences.push(sentence);
        const question = entry.question(note);
        if (takesKey(question.kind) && !question.accepted?.length) note('No right answer is given.');
        const position = worksheet.add(question, note);
        for (const sentence of sentences) notes.about(position, sentence);
      },
      (reason) => skipped.push({ number: entry.number, reason }),
    );
  }
  const { instructions, questions } = worksheet.finish(notes.general);
  return storable({
    title: titleFrom(title, fileName, notes.general),
    instructions,
    questions,
    skipped,
    notes: [...fileNotes, ...notes.sentences()],
  });
}

function attempt(work: () => void, refused: (reason: string) => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof CannotImport)) throw error;
    const { message } = error;
    refused(isLongerThan(message, LONGEST_REASON) ? `${firstCharacters(message, LONGEST_REASON)}…` : message);
  }
}

function titleFrom(found: string | undefined, fileName: string, note: Note): string {
  const named = fileName.replace(/(\.(gift|txt|text|md|zip|xml|qti|imscc)){1,2}$/i, '').replaceAll('_', ' ');
  const title = (found?.trim() || named.trim() || 'Imported questions').replace(/\s+/g, ' ');
  if (isLongerThan(title, limits.title)) note(`The title is cut to ${limits.title} characters.`);
  return firstCharacters(title, limits.title).trim();
}

/** Says each thing once, with all the questions that it is true of. */
class Notes {
  private readonly positions = new Map<string, Set<number>>();

  readonly general: Note = (sentence) => {
    this.positions.set(sentence, this.positions.get(sentence) ?? new Set());
  };

  about(position: number, sentence: string): void {
    this.positions.set(sentence, (this.positions.get(sentence) ?? new Set<number>()).add(position));
  }

  sentences(): string[] {
    return [...this.positions].map(([sentence, positions]) =>
      positions.size === 0
        ? sentence
        : `${positions.size === 1 ? 'Question' : 'Questions'} ${[...positions].join(', ')}: ${sentence}`,
    );
  }
}
