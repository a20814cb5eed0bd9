import type { HomeworkText } from '../editor/homework-text';
import { acceptedOf, isChoice, optionsOf, type QuestionDraft } from '../editor/questions/question-draft';
import { showRubricItem } from '../editor/scoring/rubric-draft';

interface OwnMarking {
  /** A line for each question whose key has lost answers, and for each rubric item that has gone. */
  missing: string[];
  /** Puts them back. */
  changes: Pick<HomeworkText, 'questions' | 'rubric'>;
}

/** The accepted answers and rubric items that `saved` has, and that `text` lacks but could take. */
export function withOwnMarking(text: HomeworkText, saved: HomeworkText): OwnMarking {
  const lost = text.questions.map((question) => lostAnswers(question, saved.questions));
  const items = saved.rubric.filter(({ id }) => !text.rubric.some((item) => item.id === id));
  const quoted = (answers: string[]) => answers.map((answer) => `"${answer}"`).join(', ');
  return {
    missing: [
      ...lost.flatMap((answers, place) =>
        answers.length > 0 ? `Question ${place + 1} accepts ${quoted(answers)}` : [],
      ),
      ...items.map((item) => `Rubric item: ${showRubricItem(item)}`),
    ],
    changes: {
      questions: text.questions.map((question, place) => accepting(question, lost[place] ?? [])),
      rubric: [...text.rubric, ...items],
    },
  };
}

function lostAnswers(question: QuestionDraft, saved: QuestionDraft[]) {
  const before = saved.find(({ id, kind }) => id === question.id && kind === question.kind);
  const fits = (answer: string) => !isChoice(question.kind) || optionsOf(question).includes(answer);
  return (before ? acceptedOf(before) : []).filter(
    (answer) => fits(answer) && !acceptedOf(question).includes(answer),
  );
}

function accepting(question: QuestionDraft, answers: string[]): QuestionDraft {
  if (!isChoice(question.kind))
    return { ...question, accepted: [question.accepted, ...answers].join('\n').trim() };
  const options = question.options.map(({ text, right }) => ({
    text,
    right: right || answers.includes(text),
  }));
  return { ...question, options };
}
