import type { FastifyReply } from 'fastify';
import type { Problem } from '../http/problems';
import { sendPage } from '../pages/page';

/** For when the homework itself cannot be shown. An answer that came with the request is given back. */
export function sendFailure(reply: FastifyReply, { status, detail }: Problem, answer = ''): Promise<void> {
  const [title, explanation] =
    status === 404
      ? [
          'This link does not work',
          'It may be incomplete, or a newer mail may have replaced it. Ask your teacher to send the homework again.',
        ]
      : ['Something went wrong', detail];
  return sendPage(
    reply.status(status),
    title,
    <form className="card" method="post">
      <h1>{title}</h1>
      <p>{explanation}</p>
      {answer !== '' && (
        <>
          <label htmlFor="answer">Your answer has not been handed in. Copy it to keep it.</label>
          <textarea id="answer" name="answer" rows={10} dir="auto" defaultValue={answer} />
          {status >= 500 && <button>Try again</button>}
        </>
      )}
    </form>,
  );
}
