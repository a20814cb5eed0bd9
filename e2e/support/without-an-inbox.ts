import { instanceStream, receiveReply } from '@chalkpost/domain';
import { Streams, systemOrigin } from '@chalkpost/event-store';

/** Appends a reply with the id "first", as the notifier would, for tests that are not about reading the inbox. */
export async function recordReply(chalkpost, teacher, instanceId, person, text) {
  const cause = {
    teacher: (await teacher.get('/profile')).id,
    correlationId: instanceId,
    causationId: instanceId,
  };
  const content = { from: person.email, subject: text, text, files: [] };
  await chalkpost
    .part(Streams)
    .execute(instanceStream, instanceId, systemOrigin(cause), (instance, receivedAt) =>
      receiveReply(instance, { id: 'first', personId: person.id, receivedAt, hasToken: false, content }),
    );
}
