import { limits } from '@chalkpost/contract';
import { Invalid, TooLarge } from '@chalkpost/rules';
import { CannotImport, type Entry, type FoundQuestions } from '../found-questions';
import { childElements, type Element, findAll, parseXml, textOf } from '../markup/element-tree';
import { htmlToMarkdown } from '../markup/html-to-markdown';
import { itemText, metadata, qtiQuestion } from './qti-item';

const IN_ABSENT_BANK = 'It is drawn from a question bank that is not in the file.';

export function readQti(files: string[]): FoundQuestions {
  const roots = files.filter((xml) => /<(\w+:)?(questestinterop|quiz)[\s>]/.test(xml)).flatMap(rootOf);
  const packages = roots.filter(({ name }) => name === 'questestinterop');
  if (packages.length === 0) throw notQti(files);
  const banks = packages.flatMap((root) => childElements(root, 'objectbank'));
  const quizzes = fullestOfEach(packages.flatMap((root) => childElements(root, 'assessment')));
  const [quiz, ...others] = quizzes.length > 0 ? quizzes : banks.length > 0 ? banks : packages;

  const walk = new QuizWalk(banks);
  const settings = roots.find(
    ({ name, attributes }) => name === 'quiz' && attributes.identifier === quiz?.attributes.ident,
  );
  const description = textOf(childElements(settings, 'description')[0]);
  if (description) walk.entries.push({ passage: (note) => htmlToMarkdown(description, note) });
  walk.visit(quiz);
  for (const other of others)
    findAll(other, 'item').forEach(() =>
      walk.skip(`It belongs to another quiz in the file, "${titleOf(other) ?? ''}". Export that quiz alone.`),
    );
  return { title: titleOf(quiz), entries: walk.entries, notes: [...walk.notes] };
}

function rootOf(xml: string): Element[] {
  try {
    return childElements(parseXml(xml));
  } catch (error) {
    if (error instanceof CannotImport)
      throw new TooLarge('The quiz’s XML is too large or too deeply nested to read.');
    throw new Invalid(
      `The quiz’s XML is damaged (${(error as Error).message.slice(0, 100)}). Export the quiz again.`,
    );
  }
}

function notQti(files: string[]): Invalid {
  if (files.some((xml) => /<(qti-assessment-item|assessmentItem)\s/.test(xml)))
    return new Invalid('The file is QTI 2 or 3. Export the quiz as QTI 1.2.');
  if (files.some((xml) => /<question type=/.test(xml)))
    return new Invalid('The file is Moodle XML. Export the questions in GIFT format.');
  return new Invalid(
    'The file holds no QTI 1.2 quiz. In Canvas, choose Export Course Content, and then Quiz.',
  );
}

function titleOf(quiz: Element | undefined): string | undefined {
  return quiz?.attributes.title ?? metadata(childElements(quiz, 'qtimetadata')[0], 'bank_title');
}

/** A course's export has each quiz twice, and only Canvas's own copy names every question's type and points. */
function fullestOfEach(quizzes: Element[]): Element[] {
  const byId = new Map<unknown, Element>();
  for (const quiz of quizzes) {
    const id = quiz.attributes.ident ?? quiz;
    if (!byId.has(id) || metadata(quiz, 'question_type')) byId.set(id, quiz);
  }
  return [...byId.values()];
}

class QuizWalk {
  readonly entries: Entry[] = [];
  readonly notes = new Set<string>();
  private readonly banks: Map<string | undefined, Element[]>;
  private readonly bankItems: Map<string | undefined, Element>;
  private count = 0;

  constructor(banks: Element[]) {
    this.banks = new Map(banks.map((bank) => [bank.attributes.ident, findAll(bank, 'item')]));
    this.bankItems = new Map([...this.banks.values()].flat().map((item) => [item.attributes.ident, item]));
  }

  visit(parent: Element | undefined, points?: string): void {
    for (const child of childElements(parent)) {
      if (child.name === 'item') this.add(child, points);
      if (child.name === 'section') this.visitGroup(child);
      if (child.name === 'itemref' || child.name === 'bankentry_item')
        this.add(
          this.bankItems.get(child.attributes.linkrefid ?? child.attributes.item_ref),
          child.attributes.points_possible ?? points,
        );
    }
  }

  skip(reason: string): void {
    const question = (): never => {
      throw new CannotImport(reason);
    };
    this.entries.push({ number: ++this.count, question });
  }

  private visitGroup(section: Element): void {
    const [selection] = childElements(section, 'selection_ordering');
    const setting = (name: string): string | undefined =>
      textOf(findAll(selection, name)[0]).trim() || undefined;
    const [bank, points, before] = [setting('sourcebank_ref'), setting('points_per_item'), this.count];
    // A bank is used up, so that no file can multiply it.
    if (bank) for (const item of this.banks.get(bank)?.splice(0) ?? [undefined]) this.add(item, points);
    this.visit(section, points);
    if (Number(setting('selection_number')) < this.count - before)
      this.notes.add(
        'Canvas picks some of a group’s questions at random. Here every student gets all of them.',
      );
  }

  private add(item: Element | undefined, points?: string): void {
    // The file is refused once it has more.
    if (this.entries.length > limits.questionsInFile) return;
    if (!item) return this.skip(IN_ABSENT_BANK);
    this.bankItems.delete(item.attributes.ident);
    if (metadata(item, 'question_type') === 'text_only_question')
      this.entries.push({ passage: (note) => itemText(item, note) });
    else this.entries.push({ number: ++this.count, question: (note) => qtiQuestion(item, note, points) });
  }
}
