import { takesKey } from '@chalkpost/contract';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { questionsOf } from '../assignments/assignment.rules';
import type { Work } from '../instances/instance-events.rules';
import { sentContentOf, type Instance } from '../instances/instance.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { checkAnswer, sameAnswerText } from '../worksheets/check-answer.rules';
import type { AnswerKey, Question } from '../worksheets/question.rules';
import { currentMark, markableOf } from './hand-mark.rules';
import { schemeOf } from './mark-scheme.rules';
import type { HandMark, MarkSheet, SheetEntry } from './mark-sheet.rules';

/** The group of those who handed in before a correction added the question. */
const NOT_ASKED = 'not-asked';

/** The mark sheet of a recipient's newest work, by the key and the rubric as they are now. Marks given by hand stay. */
export function checkWork(instance: Instance, recipient: Recipient): MarkSheet {
  const scheme = schemeOf(instance);
  const work = recipient.handIn?.work ?? undefined;
  const workDigest = work
    ? digestOf([work.answer, work.ticked, work.files.map(({ id }) => id), work.answers])
    : null;
  const earlier = recipient.sheet;
  const isSameWork = !earlier || earlier.work === workDigest;

  const entries = questionsOf(sentContentOf(instance)).map((question) => {
    const before = earlier?.questions[question.id];
    const isAdded = earlier !== undefined && isSameWork && (!before || before.group === NOT_ASKED);
    const entry = checkAnswerTo(question, scheme.keys[question.id], work, isAdded);
    const isSameAnswer = isSameWork || (entry.group !== null && entry.group === before?.group);
    const own = isSameAnswer ? currentMark(before?.own, markableOf(scheme, question)) : undefined;
    return [question.id, own ? { ...entry, own } : entry] as const;
  });
  const whole = currentMark(
    isSameWork ? wholeMarkOf(recipient) : unsentFeedback(recipient),
    markableOf(scheme),
  );
  return {
    work: workDigest,
    questions: Object.fromEntries(entries),
    ...(whole && { whole }),
    ...(scheme.maxScore === null && { unscored: true }),
  };
}

function checkAnswerTo(
  question: Question,
  key: AnswerKey | undefined,
  work: Work | undefined,
  isAdded: boolean,
): SheetEntry {
  const { id, kind, points } = question;
  const entry = (group: string | null, verdict: Verdict): SheetEntry => ({
    group,
    automatic: points === 0 ? 0 : { right: points, wrong: 0, unsure: null }[verdict],
  });
  if (!work?.answers) return entry(null, 'unsure');
  const values = work.answers[id];
  if (values) {
    const group = digestOf(sameAnswerText(kind, values));
    if (takesKey(kind)) return entry(group, checkAnswer(question, key ?? { accepted: [] }, values));
    return entry(group, kind === 'scale' ? 'right' : 'unsure');
  }
  if (isAdded) return entry(NOT_ASKED, 'unsure');
  return hasLooseWork(work) ? entry(null, 'unsure') : entry('blank', 'wrong');
}

type Verdict = ReturnType<typeof checkAnswer>;

/** A note, a reply or a photo beside the questions may hold the answer that seems to be missing. */
function hasLooseWork({ answer, files, answers = {} }: Work): boolean {
  const placed = Object.values(answers).flat();
  return answer.trim() !== '' || files.some(({ id }) => !placed.includes(id));
}

/** Work that was reviewed without a mark sheet starts its sheet from that review. */
function wholeMarkOf({ sheet, attempts }: Recipient): HandMark | undefined {
  if (sheet) return sheet.whole;
  const review = attempts.at(-1)?.review;
  return review && !review.redo
    ? { points: review.score, rubricItemIds: [], comment: review.feedback }
    : undefined;
}

/** New work needs a new score. Feedback that the teacher has written, and not yet returned, is not lost. */
function unsentFeedback({ sheet, attempts }: Recipient): HandMark | undefined {
  const comment = sheet?.whole?.comment ?? null;
  const wasReturned = attempts.some(({ review }) => review?.feedback === comment);
  return wasReturned ? undefined : { points: null, rubricItemIds: [], comment };
}

function digestOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value)))).slice(0, 24);
}
