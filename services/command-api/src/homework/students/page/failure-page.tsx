import { isAnswerField } from '@chalkpost/homework';
import type { FastifyReply } from 'fastify';
import { sendPage } from '../../../http/pages/page';
import type { Problem } from '../../../http/problems';
import type { PostedForm } from '../posted-form';
import { unsentText } from '../unsent-text';

/** For when the homework itself cannot be shown. What came with the request is given back. */
export function sendFailure(reply: FastifyReply, problem: Problem, form?: PostedForm): Promise<void> {
  const [title, explanation] = wordsFor(problem);
  const fields = [...(form?.fields.keys() ?? [])];
  const answer = form ? unsentText(form.fields) : '';
  // A worksheet's answers go on in fields of their own, so their text here is only for copying.
  const isEditable = answer !== '' && !fields.some(isAnswerField);
  const mayRetry = (problem.status >= 500 || problem.status === 429) && form !== undefined;
  return sendPage(
    reply.status(problem.status),
    title,
    <form className="card" method="post" encType="multipart/form-data">
      <h1>{title}</h1>
      <p role="alert">{explanation}</p>
      {answer !== '' && (
        <>
          <label htmlFor="answer">Your answer has not been handed in. Copy it to keep it.</label>
          <textarea
            id="answer"
            name={isEditable ? 'answer' : undefined}
            readOnly={!isEditable}
            rows={10}
            dir="auto"
            defaultValue={answer}
          />
        </>
      )}
      {mayRetry && (
        <>
          {fields
            .filter((name) => name !== 'answer' || !isEditable)
            .map((name) =>
              form.fields
                .getAll(name)
                .map((value, place) => <input key={place} type="hidden" name={name} value={value} />),
            )}
          {form.hadFiles && (
            <>
              <label htmlFor="files">Please choose your files again</label>
              <input id="files" name="files" type="file" multiple />
            </>
          )}
          <button>Try again</button>
        </>
      )}
    </form>,
  );
}

function wordsFor({ status, detail }: Problem): [title: string, explanation: string] {
  if (status === 403) return ['This link cannot hand in', detail];
  if (status === 410) return ['This file is not here', detail];
  if (status === 429) return ['Please wait a moment', detail];
  if (status !== 404) return ['Something went wrong', detail];
  return detail.startsWith('File')
    ? ['This file is not here', 'It may have been taken out of the homework, or belong to another link.']
    : [
        'This link does not work',
        'It may be incomplete, or a newer mail may have replaced it. Ask your teacher to send the homework again.',
      ];
}
