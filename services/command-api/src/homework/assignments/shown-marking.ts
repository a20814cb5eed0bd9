import type { StoredFile } from '@chalkpost/files';
import { schemeOf, withKeys, type MarkScheme, type Question } from '@chalkpost/homework';
import { renderInline, renderMarkdown } from '@chalkpost/mail';
import { teacherMedia } from '../files/media';
import { HomeworkMarking } from './questions.dto';

interface Marked {
  questions: Question[];
  scheme: MarkScheme | null;
  attachments: StoredFile[];
}

/** For the teacher: the questions have their keys, and their text as students see it. */
export function shownMarking(homework: Marked): HomeworkMarking {
  const { keys, rubric, maxScore, holdMarks } = schemeOf(homework);
  const media = teacherMedia(homework.attachments);
  const questions = withKeys({ questions: homework.questions, keys }).map((question) => ({
    ...question,
    promptHtml: renderMarkdown(question.prompt, { media }),
    optionsHtml: (question.options ?? []).map((option) => renderInline(option, { media })),
  }));
  return { questions, rubric, maxScore, holdMarks };
}
