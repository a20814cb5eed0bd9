import { onStream } from '@chalkpost/projections/test-kit';
import { submitted, work } from './instance-story.test-kit';

export const onMonday = (...events) => onStream('instance-monday', events);
export const onFriday = (...events) => onStream('instance-friday', events);
export const onRoster = (...events) => onStream('roster-teacher', events);

/** As the read tables hold it. In an event it also has a digest. */
export const listedFile = (id) => ({ id, name: `${id}.pdf`, mediaType: 'application/pdf', size: 100 });
export const storedFile = (id) => ({ ...listedFile(id), digest: 'c0ffee' });

export const answered = (personId, answer, data = {}, files = []) => ({
  ...submitted(personId, data),
  personal: work(answer, { files }),
});

export const workReviewed = (personId, data = {}) => ({
  type: 'WorkReviewed',
  data: { personId, redoBy: null, notify: true, ...data },
  personal: { feedback: 'Good', score: 8 },
});

export const replyReceived = (personId, replyId, personal = {}, data = {}) => ({
  type: 'ReplyReceived',
  data: { personId, replyId, receivedAt: '2027-03-02T18:00:00.000Z', ...data },
  personal: {
    from: `${personId}@home.example`,
    subject: 'Re: Fractions',
    text: 'Here it is',
    files: [],
    ...personal,
  },
});

export const workMerged = (fromPersonId, personId, { takesOver }) => ({
  type: 'RecipientsMerged',
  data: { personId, fromPersonId, takesOver, linkGeneration: 0 },
});

/** An event as a rebuild reads it once its person has been erased. */
export const unreadable = (event) => ({ ...event, personal: null });
