import type { QuestionKind } from '@chalkpost/contract';
import type { QuestionInput } from '../../worksheets/question.rules';
import {
  ALL_OR_NOTHING,
  CannotImport,
  FEEDBACK_LEFT_OUT,
  type Note,
  PARTIAL_CREDIT,
  PICTURE,
} from '../found-questions';
import { childElements, type Element, findAll, textOf } from '../markup/element-tree';
import { htmlToMarkdown } from '../markup/html-to-markdown';
import { textToMarkdown } from '../markup/text-to-markdown';
import { numberKey, type RightNumber } from '../number-key';

/** By Canvas's names for the types, and by those of Common Cartridge. */
const kinds = new Map<string, QuestionKind>([
  ['multiple_choice_question', 'choice'],
  ['true_false_question', 'choice'],
  ['multiple_answers_question', 'multiple'],
  ['short_answer_question', 'short'],
  ['numerical_question', 'number'],
  ['essay_question', 'long'],
  ['file_upload_question', 'upload'],
  ['cc.multiple_choice.v0p1', 'choice'],
  ['cc.true_false.v0p1', 'choice'],
  ['cc.multiple_response.v0p1', 'multiple'],
  ['cc.fib.v0p1', 'short'],
  ['cc.essay.v0p1', 'long'],
]);

/** `groupPoints` are what its group gives for each question. */
export function qtiQuestion(item: Element, note: Note, groupPoints?: string): QuestionInput {
  const kind = kindOf(item);
  const points = Number(
    groupPoints ?? metadata(item, 'points_possible') ?? metadata(item, 'cc_weighting') ?? 1,
  );
  if (findAll(item, 'itemfeedback').some((feedback) => textOf(feedback).trim())) note(FEEDBACK_LEFT_OUT);
  return { kind, prompt: itemText(item, note), points, ...answersOf(item, kind, note) };
}

export function itemText(item: Element, note: Note): string {
  return materialIn(childElements(item, 'presentation')[0], note);
}

export function metadata(element: Element | undefined, label: string): string | undefined {
  const field = findAll(element, 'qtimetadatafield').find(
    (each) => textOf(childElements(each, 'fieldlabel')[0]).trim() === label,
  );
  return textOf(childElements(field, 'fieldentry')[0]).trim() || undefined;
}

function kindOf(item: Element): QuestionKind {
  const type = metadata(item, 'question_type') ?? metadata(item, 'cc_profile');
  const [choice, ...more] = findAll(item, 'response_lid');
  if (!type && choice && more.length === 0)
    return choice.attributes.rcardinality === 'Multiple' ? 'multiple' : 'choice';
  if (!type) throw new CannotImport('The file does not say what type of question it is.');
  const kind = kinds.get(type);
  if (kind) return kind;
  const name = type.replace(/_question$/, '').replaceAll('_', ' ');
  throw new CannotImport(`Questions of the type "${name}" cannot be imported.`);
}

function materialIn(parent: Element | undefined, note: Note): string {
  return findAll(parent, 'material', 'response_label')
    .flatMap((material) => childElements(material))
    .map((part) => {
      if (/^mat(image|audio|video)$/.test(part.name)) throw new CannotImport(PICTURE);
      const text = textOf(part);
      return part.attributes.texttype === 'text/html'
        ? htmlToMarkdown(text, note)
        : textToMarkdown(text.trim());
    })
    .join('\n\n');
}

function answersOf(item: Element, kind: QuestionKind, note: Note): Partial<QuestionInput> {
  if (kind === 'long' || kind === 'upload') return {};
  const conditions = scoringConditions(item, kind);
  if (kind === 'number') return numberKey(conditions.flatMap(rightNumbers));
  const right = new Set(conditions.flatMap((condition) => valuesOf(condition, 'varequal')));
  if (kind === 'short') return { accepted: [...right] };

  if (kind === 'multiple' && right.size > 0) note(ALL_OR_NOTHING);
  const options = findAll(item, 'response_label').map((label) => ({
    text: materialIn(label, note),
    isRight: right.has(label.attributes.ident ?? ''),
  }));
  return {
    options: options.map(({ text }) => text),
    accepted: options.filter(({ isRight }) => isRight).map(({ text }) => text),
  };
}

/** The other conditions only choose feedback. */
function scoringConditions(item: Element, kind: QuestionKind): Element[] {
  const scoreOf = (condition: Element): number => {
    const [score] = childElements(condition, 'setvar');
    return score?.attributes.action === 'Subtract' ? 0 : Number(textOf(score));
  };
  const scoring = findAll(item, 'respcondition').filter((condition) => scoreOf(condition) > 0);
  if (kind !== 'multiple' && new Set(scoring.map(scoreOf)).size > 1) throw new CannotImport(PARTIAL_CREDIT);
  return scoring;
}

function rightNumbers(condition: Element): RightNumber[] {
  const [low] = [...valuesOf(condition, 'vargte'), ...valuesOf(condition, 'vargt')];
  const [high] = [...valuesOf(condition, 'varlte'), ...valuesOf(condition, 'varlt')];
  if (low && high) return [{ low: Number(low), high: Number(high) }];
  if (low ?? high) throw new CannotImport('Its range of right answers has only one end.');
  return valuesOf(condition, 'varequal').map((value) => ({ value: Number(value) }));
}

function valuesOf(condition: Element, name: string): string[] {
  return findAll(condition, name, 'not')
    .map((element) => textOf(element).trim())
    .filter(Boolean);
}
