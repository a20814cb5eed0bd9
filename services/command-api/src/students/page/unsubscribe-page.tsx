import type { FastifyReply } from 'fastify';
import { sendPage } from '../../pages/page';
import type { StudentHomework } from '../student-homework';

/** It shows nothing of the homework, and links to nothing: mail providers get to see this link. */
export function sendUnsubscribePage(
  reply: FastifyReply,
  { teacherName, studentName, link }: StudentHomework,
  subscribed: boolean,
  changed?: 'just changed',
): Promise<void> {
  const whileOn = changed ? 'Mail is on again' : 'Unsubscribe?';
  const title = subscribed ? whileOn : 'You are unsubscribed';
  const mail = (
    <>
      {link.purpose === 'unsubscribe' ? 'homework mail' : 'copies of homework mail'} for{' '}
      <bdi>{studentName}</bdi> from <bdi>{teacherName}</bdi>
    </>
  );
  return sendPage(
    reply,
    title,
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
