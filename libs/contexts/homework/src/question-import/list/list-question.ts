import { plainText } from '../../worksheets/check-text.rules';
import { toNumber } from '../../worksheets/fraction.rules';
import type { QuestionInput } from '../../worksheets/question.rules';
import { readNumber } from '../../worksheets/read-number.rules';
import { CannotImport, type Note, trueOrFalse } from '../found-questions';
import { takePoints } from './points-in-text';
import { dedented, letterAt, type Option, type QuestionLines } from './question-lines';

const TASK =
  /\?$|___|^(explain|describe|calculate|find|solve|write|give|state|name|list|show|draw|work out|simplify|define|compare)\b/i;
const ASKS_TO_CHOOSE = /\?$|\b(which|choose|select|tick|circle|pick|true or false)\b/i;
const ASKS_FOR_SEVERAL = /\ball that apply\b|\b(select|tick|choose) (all|two|three)\b/i;
/** Nobody would type a longer answer word for word. */
const MOST_WORDS_IN_KEY = 8;
const MODEL_ANSWER = 'The model answer is left out, and you mark the answers yourself.';

export function listQuestion(found: QuestionLines, note: Note): QuestionInput {
  const { options, answer } = found;
  if (found.hasExplanation) note('The text under the answer is left out.');
  const [first = '', ...more] = found.stem;
  const stem = takePoints([first, ...dedented(more)].join('\n'));
  const right = options.length > 1 ? rightOptions(options, answer) : [];
  const hasParts = options.some(({ text }) => TASK.test(text) || takePoints(text).count > 0);
  const isChoice =
    right.length > 0 ||
    found.hasTickBoxes ||
    (options.length > 1 && !hasParts && ASKS_TO_CHOOSE.test(stem.text));

  if (isChoice) {
    if (answer && right.length === 0)
      throw new CannotImport(`Its answer "${answer}" is not one of its options.`);
    if (right.length === 0)
      note('The lettered lines are taken as options. If they are parts to answer, change the kind.');
    const shown = ({ text }: Option): string => takePoints(text).text;
    const isMultiple = right.length > 1 || found.hasTickBoxes || ASKS_FOR_SEVERAL.test(stem.text);
    return {
      kind: isMultiple ? 'multiple' : 'choice',
      prompt: stem.text,
      points: stem.points ?? takePoints(options.at(-1)?.text ?? '').points,
      options: options.map(shown),
      accepted: right.map(shown),
    };
  }

  const written = found.lines.join('\n').trim();
  const { text, points, count } = takePoints(written);
  // Students need to see what each part is worth.
  const asked = { prompt: count > 1 ? written : text, points };
  if (options.length < 2) return { ...asked, ...typedAnswer(answer, note) };
  note(
    'The lettered lines are kept as parts of one question. If they are options, put * before the right one.',
  );
  if (answer) note(MODEL_ANSWER);
  return { ...asked, kind: 'long' };
}

function rightOptions(options: Option[], answer: string | undefined): Option[] {
  // Stars before all of them are bullets.
  const marked = options.every(({ isMarked }) => isMarked) ? [] : options.filter(({ isMarked }) => isMarked);
  const named = answer ? optionsNamed(options, answer) : [];
  if (marked.length === 0) return named;
  if (answer && (named.length !== marked.length || named.some(({ isMarked }) => !isMarked)))
    throw new CannotImport('Its "Answer:" line and its * do not name the same options.');
  return marked;
}

/** By their letters, by one letter and its text, or by the text alone. */
function optionsNamed(options: Option[], answer: string): Option[] {
  const words = answer
    .toLowerCase()
    .split(/[\s,;&().]+/)
    .filter((word) => word && word !== 'and');
  const lettered = options.filter((_, index) => words.includes(letterAt(index)));
  if (lettered.length > 0 && lettered.length === words.length) return lettered;
  const [whole, unlabelled] = [answer, answer.replace(/^\(?[a-z](?:[.):]| [-–])/i, '')].map(plainText);
  return options.filter(({ text }, index) => {
    const plain = plainText(text);
    return plain === whole || (plain === unlabelled && words[0] === letterAt(index));
  });
}

function typedAnswer(answer: string | undefined, note: Note): Omit<QuestionInput, 'prompt'> {
  if (answer === undefined) return { kind: 'long' };
  if (/^(true|false)\.?$/i.test(answer)) return trueOrFalse(/^t/i.test(answer));
  const [value = '', margin, ...more] = answer.split(/±|\+\/?-/).map((part) => part.trim());
  const tolerance = margin === undefined || more.length > 0 ? undefined : readNumber(margin);
  if (tolerance && readNumber(value))
    return { kind: 'number', accepted: [value], tolerance: toNumber(tolerance.value) };

  const accepted = answer.split(' | ').map((each) => each.trim());
  if (accepted.every(readNumber)) return { kind: 'number', accepted };
  if (accepted.every((each) => each.split(' ').length <= MOST_WORDS_IN_KEY))
    return { kind: 'short', accepted };
  note(MODEL_ANSWER);
  return { kind: 'long' };
}
