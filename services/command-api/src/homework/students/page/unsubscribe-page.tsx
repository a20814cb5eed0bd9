import type { StudentHomework } from '@chalkpost/homework';
import type { FastifyReply } from 'fastify';
import { sendStudentPage } from './student-page';

/** It shows nothing of the homework, and links to nothing: mail providers get to see this link. */
export function sendUnsubscribePage(
  reply: FastifyReply,
  token: string,
  homework: StudentHomework,
  subscribed: boolean,
  changed?: 'just changed',
): Promise<void> {
  const { teacherName, studentName, link } = homework;
  const whileOn = changed ? 'Mail is on again' : 'Unsubscribe?';
  const title = subscribed ? whileOn : 'You are unsubscribed';
  const mail = (
    <>
      {link.purpose === 'unsubscribe' ? 'homework mail' : 'copies of homework mail'} for{' '}
      <bdi>{studentName}</bdi> from <bdi>{teacherName}</bdi>
    </>
  );
  return sendStudentPage(
    reply,
    homework,
    { token, title },
    <form className="card" method="post">
      <h1>{title}</h1>
      {!subscribed && <p>You get no more {mail}. The links that you have still work.</p>}
      {subscribed && changed && <p>You will get {mail} again.</p>}
      {subscribed && !changed && (
        <p>
          You will get no more {mail}. The teacher will see that you have unsubscribed. You can undo it at any
          time.
        </p>
      )}
      <button className={changed && 'quiet'} name="intent" value={subscribed ? 'unsubscribe' : 'subscribe'}>
        {subscribed ? 'Unsubscribe' : 'Undo, and get mail again'}
      </button>
    </form>,
  );
}
