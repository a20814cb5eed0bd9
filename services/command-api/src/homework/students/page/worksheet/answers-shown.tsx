import { formatScore, hasOptions } from '@chalkpost/contract';
import {
  allOwnFiles,
  answerIn,
  describePoints,
  numberedQuestions,
  type AnswerKey,
  type Breakdown,
  type NumberedQuestion,
  type StudentHomework,
  type Work,
} from '@chalkpost/homework';
import { renderFeedback } from '@chalkpost/mail';
import { isSame } from '@chalkpost/rules';
import { Fragment, type ReactNode } from 'react';
import { FileList } from '../file-list';
import { RubricItems } from '../rubric-items';
import { Heading, OptionText, Prompt } from './question';

interface Props {
  homework: StudentHomework;
  /** Missing for work on paper. Without `answers`, it came as a whole, by mail or as a photo. */
  work?: Work | null;
  breakdown?: Breakdown;
  keys?: StudentHomework['keys'];
  /** Without it, files are named and not linked. */
  path?: string;
  /** It gives each question's number alone. */
  brief?: boolean;
}

/** Each question with what there is of its answer, its mark and its key. */
export function AnswersShown({ homework, work, breakdown, keys, path, brief }: Props): ReactNode {
  const Title = brief ? Heading : Prompt;
  return numberedQuestions(homework.content).map((question) => {
    const { id, number, points, options } = question;
    if (!number && answerIn(work, id).length === 0) return null;
    const mark = breakdown?.marks[id];
    const isScored = typeof mark?.points === 'number' && Boolean(points);
    const aside = isScored ? <b>{formatScore(mark.points ?? 0, points)}</b> : describePoints(points);
    return (
      <div key={id} className="q">
        <Title question={question} aside={aside} />
        {work?.answers && <Answer {...{ homework, work, question, path }} />}
        {!work?.answers && !brief && options && (
          <ul>
            {options.map((option) => (
              <li key={option}>
                <OptionText text={option} />
              </li>
            ))}
          </ul>
        )}
        <RightAnswer question={question} answerKey={keys?.[id]} />
        <RubricItems items={mark?.rubric} />
        {mark?.comment && (
          <p
            className="note written"
            dir="auto"
            dangerouslySetInnerHTML={{ __html: renderFeedback(mark.comment) }}
          />
        )}
      </div>
    );
  });
}

/** Of a version that the student has changed since: only the answers that `next` has otherwise. */
export function AnswersChanged({
  homework,
  work,
  next,
  path,
}: Props & { work: Work; next?: Work | null }): ReactNode {
  return numberedQuestions(homework.content)
    .filter(({ id }) => !isSame(answerIn(work, id), answerIn(next, id)) && answerIn(work, id).length > 0)
    .map((question) => (
      <div key={question.id} className="q">
        <Heading question={question} />
        <Answer {...{ homework, work, question, path }} />
      </div>
    ));
}

function Answer({
  homework,
  work,
  question,
  path,
}: Props & { work: Work; question: NumberedQuestion }): ReactNode {
  const values = answerIn(work, question.id);
  if (values.length === 0) return <p className="soft">Not answered</p>;
  const files = work.files.filter(({ id }) => values.includes(id));
  if (files.length > 0)
    return (
      <FileList
        files={files}
        among={allOwnFiles(homework.recipient)}
        removed={homework.removedFiles}
        path={path}
      />
    );
  return (
    <p className="a">
      <Values question={question} values={values} between={<br />} />
    </p>
  );
}

function RightAnswer({
  question,
  answerKey,
}: {
  question: NumberedQuestion;
  answerKey?: AnswerKey;
}): ReactNode {
  if (!answerKey?.accepted.length) return null;
  // What a teacher accepts while marking is often a misspelling, which a student should not learn as right.
  const [right, tolerated] =
    question.kind === 'short'
      ? [answerKey.accepted.slice(0, 1), answerKey.accepted.slice(1)]
      : [answerKey.accepted, []];
  return (
    <p>
      <b>Right answer:</b>{' '}
      <Values question={question} values={right} between={question.kind === 'multiple' ? ' and ' : ' or '} />
      {answerKey.tolerance ? ` (± ${answerKey.tolerance})` : ''}
      {tolerated.length > 0 && (
        <>
          {' (also accepted: '}
          <Values question={question} values={tolerated} between=", " />)
        </>
      )}
    </p>
  );
}

/** An option is the teacher's Markdown. Whatever a student typed stays text. */
function Values(props: { question: NumberedQuestion; values: string[]; between: ReactNode }): ReactNode {
  const { question, values, between } = props;
  return values.map((value, place) => (
    <Fragment key={value}>
      {place > 0 && between}
      {hasOptions(question.kind) && question.options?.includes(value) ? <OptionText text={value} /> : value}
    </Fragment>
  ));
}
