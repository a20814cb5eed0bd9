import type { StoredFile } from '@chalkpost/files';
import { schemeOf, withKeys, type MarkScheme, type Question } from '@chalkpost/homework';
import { renderInline, renderMarkdown } from '@chalkpost/mail';
import { HomeworkMarking } from './questions.dto';

interface Marked {
  questions: Question[];
  scheme: MarkScheme | null;
  attachments: StoredFile[];
}

/** For the teacher: the questions have their keys, and their text as students see it. */
export function shownMarking(homework: Marked): HomeworkMarking {
  const { keys, rubric, maxScore, holdMarks } = schemeOf(homework);
  const questions = withKeys({ questions: homework.questions, keys }).map((question) => ({
    ...question,
    promptHtml: renderMarkdown(question.prompt),
    optionsHtml: (question.options ?? []).map((option) => renderInline(option)),
  }));
  return { questions, rubric, maxScore, holdMarks };
}
