import { accountErased, allRows, tablesOf } from '@chalkpost/accounts/test-kit';
import { personErased } from '@chalkpost/roster/test-kit';
import { at } from '@chalkpost/rules/test-kit';
import { bounced, mailed, mailing } from '../instances/instance-story.test-kit';
import { onMonday, onRoster, unreadable } from '../instances/table-story.test-kit';
import { mailProjection } from './mail-table';

const given = tablesOf(mailProjection);
const mailsAfter = async (...events) => (await given(onMonday(events))).mails;

const delayed = {
  type: 'EmailDelayed',
  data: mailing('mia', { fault: 'server' }),
  personal: { address: 'mia@home.example', reply: '451 Try later' },
};
const returned = (data) => ({
  type: 'EmailBounced',
  data: mailing('mia', { undelivered: true, ...data }),
  personal: { reply: 'Mailbox of Mia is full' },
});

describe('the table of mail', () => {
  it('has a row for each message to each reader', async () => {
    const mails = await mailsAfter(
      mailed('mia'),
      mailed('mia', { reader: 'guardian' }),
      mailed('mia', { kind: 'reminder', sequence: 1 }),
    );
    expect(mails).toMatchObject([
      { reader: 'guardian', sequence: 0, kind: 'homework' },
      {
        instanceId: 'monday',
        personId: 'mia',
        reader: 'student',
        sequence: 0,
        teacher: 'teacher',
        kind: 'homework',
        address: 'mia@home.example',
        outcome: 'sent',
        fault: null,
        detail: null,
        position: '001',
        at: '2027-03-01T10:00:00.000Z',
      },
      { reader: 'student', sequence: 1, kind: 'reminder' },
    ]);
  });

  it.each([
    ['kept', 'went to the local mailbox', mailed('mia', { transport: 'mailbox' }), null],
    ['delayed', 'will be retried', delayed, 'server'],
    ['failed', 'was refused', bounced('mia'), 'recipient'],
    [
      'withheld',
      'was for someone who unsubscribed',
      bounced('mia', { fault: 'unsubscribed' }),
      'unsubscribed',
    ],
    ['withheld', 'the operator discarded', bounced('mia', { fault: 'discarded' }), 'discarded'],
  ])('says "%s" of a message that %s', async (outcome, _, event, fault) => {
    expect(await mailsAfter(event)).toMatchObject([{ outcome, fault, detail: event.personal.reply ?? null }]);
  });

  it('forgets a delay once the message is sent', async () => {
    expect(await mailsAfter(delayed, mailed('mia'))).toMatchObject([
      { outcome: 'sent', fault: null, detail: null },
    ]);
  });

  it('marks a message that bounces later, and keeps when it was sent', async () => {
    expect(await mailsAfter(mailed('mia'), at('2027-03-05T08:00Z', returned()))).toMatchObject([
      {
        outcome: 'bounced',
        fault: 'recipient',
        detail: 'Mailbox of Mia is full',
        at: '2027-03-01T10:00:00.000Z',
      },
    ]);
    expect(await mailsAfter(mailed('mia'), returned({ fault: 'server' }))).toMatchObject([
      { fault: 'server' },
    ]);
  });

  it('keeps the outcome but no text for an erased person, also after a rebuild', async () => {
    const hers = [mailed('mia'), returned()];
    for (const events of [hers, hers.map(unreadable)]) {
      const { mails } = await given(onMonday(bounced('leo'), events), onRoster(personErased('mia')));
      expect(mails).toMatchObject([
        { personId: 'leo', address: 'leo@home.example', detail: '550 No such user' },
        { personId: 'mia', outcome: 'bounced', address: null, detail: null },
      ]);
    }
  });

  it('keeps nothing of an erased account', async () => {
    expect(allRows(await given(onMonday(mailed('mia')), accountErased))).toEqual([]);
  });
});
