import { MAXIMUM } from './worksheet';

/** Why this message says too much or too little of a student's marks, if it does. */
export function objectionToMarksIn({ letter }, kind, { review, sending, state }) {
  const text = JSON.stringify(letter);
  const isReleased = review && (!review.held || review.maybeReleased);
  const { score = null, feedback, marks = {} } = isReleased ? review.result : {};

  const mayShowKey = sending.marking.showsKey && isReleased && state === 'done';
  if (text.includes('Secret.t') && !mayShowKey) return 'it has the key';

  const returned = [
    review?.redo ? review.result.feedback : feedback,
    ...Object.values(marks).map(({ comment }) => comment),
  ];
  const remarks = text.match(/(Feedback|Comment)( for \w+\.t\d+-\d+x)?\.t\d+-\d+x/g) ?? [];
  const early = remarks.find((remark) => !returned.includes(remark));
  if (early) return `it has "${early}", which has not been returned`;

  if (!isReleased && /\d \/ \d/.test(text)) return 'it has marks that have not been returned';
  const [, mailed, outOf] = /Score: ([\d.]+)(?: \/ ([\d.]+))?/.exec(text) ?? [];
  if (mailed !== undefined && Number(mailed) !== score)
    return `it has the score ${mailed}, and they were given ${score}`;
  if (kind !== 'feedback' || score === null || review.maybeReleased) return undefined;
  if (mailed === undefined) return 'it lacks the score';
  return sending.assignment.questions && Number(outOf) !== MAXIMUM ? 'it lacks the maximum' : undefined;
}

/** Only the mail with a review tells of ink and recordings, and it tells of all. */
export function objectionToAnnotationsIn({ letter }, kind, { notes = [], recordings }) {
  const text = JSON.stringify(letter);
  const told = [text.includes('writing on 1 page'), Number(/(\d+) spoken comment/.exec(text)?.[1] ?? 0)];
  const given = kind === 'feedback' ? [notes.length > 0, recordings.length] : [false, 0];
  return told.join() === given.join() ? undefined : 'it is wrong about ink or recordings';
}
