import type { QuestionKind } from '@chalkpost/contract';
import { questionAsHtml, renderMarkdown, type Letter, type LetterQuestion } from '@chalkpost/mail';
import { questionsOf } from '../../assignments/assignment.rules';
import { describePoints } from '../../marking/describe-points';
import type { Question } from '../../worksheets/question.rules';
import type { MailContext } from './mail-context';
import { mediaInMail } from './media-in-mail';
import { asksForWork } from './wording';

/** For the instructions and the questions together. Gmail clips a message at 102 kB, with its marks and its encoding. */
const MOST_BYTES = 60_000;

const hints: Record<QuestionKind, string> = {
  choice: 'choose one',
  multiple: 'choose all that apply',
  scale: 'choose one',
  number: 'a number',
  short: 'a short answer',
  long: 'a written answer',
  upload: 'a photo, a recording or a file',
};

export function questionsInMail(context: MailContext): Letter['questions'] {
  const all = questionsOf(context.content).map(inMail);
  if (all.length === 0) return undefined;
  // With no link, the mail is all that the student has. Gmail shows what it has clipped at one click.
  const list = context.links ? thoseThatFit(all, context) : all;
  return {
    list,
    ending:
      list.length < all.length ? 'The link above leads to the rest of the questions.' : endingOf(context),
  };
}

function inMail({ kind, prompt, points, options = [] }: Question, place: number): LetterQuestion {
  const terms = [describePoints(points), hints[kind]].filter(Boolean).join(', ');
  return {
    heading: `Question ${place + 1} (${terms})`,
    prompt,
    options,
    box: kind === 'multiple' ? '[ ]' : '( )',
  };
}

function thoseThatFit(questions: LetterQuestion[], context: MailContext): LetterQuestion[] {
  const media = mediaInMail(context);
  let room =
    MOST_BYTES - Buffer.byteLength(renderMarkdown(context.content.instructions, { forMail: true, media }));
  const first = questions.findIndex(
    (question) => (room -= Buffer.byteLength(questionAsHtml(question, media))) < 0,
  );
  return first < 0 ? questions : questions.slice(0, first);
}

function endingOf(context: MailContext): string {
  if (!asksForWork(context)) return 'That was the last question.';
  return context.links
    ? 'Answer the questions on the page that the link above opens.'
    : 'Write each answer under its question, or give it the question’s number. To choose an option, put an x in its brackets.';
}
