import { limits, takesKey } from '@chalkpost/contract';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { questionsOf } from '../assignments/assignment.rules';
import type { Work } from '../instances/instance-events.rules';
import { sentContentOf, type Instance } from '../instances/instance.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { hadNoChance, questionsWhenHandedIn } from '../worksheets/as-answered.rules';
import { checkAnswer, sameAnswerText } from '../worksheets/check-answer.rules';
import type { AnswerKey, Question } from '../worksheets/question.rules';
import { currentMark, markableOf } from './hand-mark.rules';
import { schemeOf } from './mark-scheme.rules';
import type { HandMark, MarkSheet, SheetEntry } from './mark-sheet.rules';

/** The group of those who handed in before a correction added the question. */
const NOT_ASKED = 'not-asked';

/**
 * The mark sheet of a recipient's newest work, by the key and the rubric as they are now. Marks given by hand stay.
 * With `settled`, the work is that of their present sheet, and its answers to those questions are not read again.
 */
export function checkWork(instance: Instance, recipient: Recipient, settled?: Set<string>): MarkSheet {
  const scheme = schemeOf(instance);
  const work = recipient.handIn?.work ?? undefined;
  const earlier = recipient.sheet;
  const workDigest = earlier && settled ? earlier.work : digestOfWork(work);
  const isSameWork = !earlier || earlier.work === workDigest;
  const questions = questionsOf(sentContentOf(instance));
  const answered = questionsWhenHandedIn(instance, recipient);

  const entries = questions.map((question) => {
    const { id } = question;
    const before = earlier?.questions[id];
    const isAdded = earlier !== undefined && isSameWork && (!before || before.group === NOT_ASKED);
    const entry =
      before && settled?.has(id)
        ? { group: before.group, automatic: before.automatic }
        : checkAnswerTo(
            question,
            scheme.keys[id],
            work,
            isAdded ? undefined : answered.find((old) => old.id === id),
          );
    const isSameAnswer = isSameWork || (entry.group !== null && entry.group === before?.group);
    const own = isSameAnswer
      ? currentMark(before?.own ?? earlier?.takenOut?.[id], markableOf(scheme, question))
      : undefined;
    return [id, own ? { ...entry, own } : entry] as const;
  });
  const whole = currentMark(
    isSameWork ? wholeMarkOf(recipient) : unsentFeedback(recipient),
    markableOf(scheme),
  );
  const current = Object.fromEntries(entries);
  const takenOut = isSameWork && earlier ? ownMarksIn(earlier).filter(([id]) => !(id in current)) : [];
  return {
    work: workDigest,
    questions: current,
    ...(whole && { whole }),
    ...(scheme.maxScore === null && { unscored: true }),
    ...(takenOut.length > 0 && { takenOut: Object.fromEntries(takenOut.slice(0, limits.questions)) }),
  };
}

/** `asAnswered` is the question as the student had it, if they did. */
function checkAnswerTo(
  question: Question,
  key: AnswerKey = { accepted: [] },
  work: Work | undefined,
  asAnswered: Question | undefined,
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
    if (!takesKey(kind)) return entry(group, kind === 'scale' ? 'right' : 'unsure');
    const verdict = checkAnswer(question, key, values);
    const isUnfair = verdict === 'wrong' && asAnswered && hadNoChance(asAnswered, question, key, values);
    return entry(group, isUnfair ? 'unsure' : verdict);
  }
  if (!asAnswered) return entry(NOT_ASKED, 'unsure');
  return hasLooseWork(work) ? entry(null, 'unsure') : entry('blank', 'wrong');
}

function ownMarksIn({ questions, takenOut = {} }: MarkSheet): [questionId: string, mark: HandMark][] {
  const marks = Object.entries(questions).flatMap(([id, { own }]): [string, HandMark][] =>
    own ? [[id, own]] : [],
  );
  return [...marks, ...Object.entries(takenOut)];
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

function digestOfWork(work?: Work): string | null {
  return work ? digestOf([work.answer, work.ticked, work.files.map(({ id }) => id), work.answers]) : null;
}

function digestOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value)))).slice(0, 24);
}
