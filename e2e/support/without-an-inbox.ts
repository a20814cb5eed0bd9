import { Readable } from 'node:stream';
import { Streams, systemOrigin } from '@chalkpost/event-store';
import { instanceStream, Quotas, receiveReply } from '@chalkpost/homework';

/**
 * Appends a reply with the id "first", as the notifier would, for tests that are not about reading the inbox.
 * Gives the id of its original.
 */
export async function recordReply(chalkpost, teacher, instanceId, person, text) {
  const cause = {
    teacher: (await teacher.get('/profile')).id,
    correlationId: instanceId,
    causationId: instanceId,
  };
  const key = { teacher: cause.teacher, personId: person.id, id: crypto.randomUUID() };
  const source = Readable.from([Buffer.from(`\r\n${text}`)]);
  const original = { ...(await chalkpost.part(Quotas).store(key, 'whole-mail.eml', source)), gaps: [] };
  const content = { from: person.email, subject: text, text, files: [], original };
  await chalkpost
    .part(Streams)
    .execute(instanceStream, instanceId, systemOrigin(cause), (instance, receivedAt) =>
      receiveReply(instance, { id: 'first', personId: person.id, receivedAt, hasToken: false, content }),
    );
  return original.id;
}
