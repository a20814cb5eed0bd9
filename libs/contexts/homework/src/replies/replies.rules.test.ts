import { rosterStream } from '@chalkpost/roster/rules';
import { added } from '@chalkpost/roster/test-kit';
import { at, given, time } from '@chalkpost/rules/test-kit';
import { canceled, created, DUE, fixed, mailed } from '../instances/instance-story.test-kit';
import { instanceStream, recipientOf } from '../instances/instance.rules';
import { recordBounce } from '../mail/mail-outcomes.rules';
import { acceptReply, dismissReply, receiveReply, recordForwarding } from './replies.rules';

const mia = given(rosterStream, added('mia')).people.get('mia');
const photo = { id: 'f1', name: 'page.jpg', mediaType: 'image/jpeg', size: 9 };
const sent = (mailing = {}, type = 'text') => [
  created(),
  fixed(['mia'], { type }),
  mailed('mia', { reader: 'student', ...mailing }),
];
const instanceAfter = (...events) => given(instanceStream, ...events);
const types = (events) => events.map(({ type }) => type);

const reply = ({ from = 'Mia@Home.example', files = [photo], ...rest } = {}) => ({
  id: 'r1',
  personId: 'mia',
  receivedAt: time('2027-03-05T10:00Z'),
  hasToken: true,
  brings: files.length > 0 ? 'files' : 'text',
  content: { from, subject: 'Re: Fractions', text: 'Here', files },
  ...rest,
});
/** The story, with this reply taken at its end. */
const replied = (story, incoming) => [...story, ...receiveReply(instanceAfter(...story), incoming, mia)];
const handsIn = (story, incoming) =>
  types(replied(story, incoming).slice(story.length)).includes('WorkSubmitted');

const byPage = (submittedAt) => ({
  type: 'WorkSubmitted',
  data: { personId: 'mia', submittedAt, late: false, replyId: null },
  personal: { answer: '42', ticked: [], files: [] },
});
const reviewed = (redoBy = null) => ({
  type: 'WorkReviewed',
  data: { personId: 'mia', redoBy, notify: false },
  personal: { feedback: 'Hm', score: null },
});

describe('receiving a reply', () => {
  it('hands in as of when it came, and only once', () => {
    const story = replied(sent(), reply());
    expect(story.slice(-2)).toMatchObject([
      { type: 'ReplyReceived' },
      {
        data: { submittedAt: '2027-03-05T10:00:00.000Z', late: false, replyId: 'r1' },
        personal: { answer: 'Here', files: [photo] },
      },
    ]);
    expect(replied(story, reply())).toEqual(story);
    expect(replied(sent(), reply({ receivedAt: time(DUE) + 1_000 })).at(-1).data.late).toBe(true);
  });

  it.each([
    ['has no token', sent(), reply({ hasToken: false })],
    ['is from another address', sent(), reply({ from: 'dad@home.example' })],
    ['failed DMARC', sent(), reply({ failedDmarc: true })],
    ['has only text, though the mail had a link', sent(), reply({ files: [] })],
    ['has only a note and a file of ours', sent({ asksForReply: true }), reply({ brings: 'nothing' })],
    ['is to homework with nothing to hand in', sent({}, 'none'), reply()],
    ['is to canceled homework', [...sent(), canceled()], reply()],
    ['is to reviewed work', [...sent(), byPage('2027-03-02T10:00Z'), reviewed()], reply()],
    ['came before a hand-in by the page', [...sent(), byPage('2027-03-06T10:00Z')], reply()],
    [
      'came before "please redo"',
      [...sent(), byPage('2027-03-02T10:00Z'), at('2027-03-06T10:00Z', reviewed(DUE))],
      reply(),
    ],
  ])('keeps one that %s, and hands nothing in', (_why, story, incoming) => {
    expect(types(receiveReply(instanceAfter(...story), incoming, mia))).toEqual(['ReplyReceived']);
  });

  it('takes text alone where the mail asked for a reply', () => {
    expect(handsIn(sent({ asksForReply: true }), reply({ files: [] }))).toBe(true);
  });
});

describe('overruling', () => {
  it('accepts a reply as of when it came, once', () => {
    const story = replied(sent(), reply({ hasToken: false }));
    const accepted = acceptReply(instanceAfter(story), 'mia', 'r1');
    expect(accepted).toMatchObject([
      { type: 'WorkSubmitted', data: { submittedAt: '2027-03-05T10:00:00.000Z' } },
    ]);
    expect(acceptReply(instanceAfter(story, accepted), 'mia', 'r1')).toEqual([]);
    expect(() => acceptReply(instanceAfter(story), 'mia', 'r2')).toThrow(/not found/i);
  });

  it('accepts one that failed DMARC, and hands in its files without its original', () => {
    const incoming = reply({ failedDmarc: true });
    incoming.content.original = { ...photo, id: 'whole', gaps: [] };
    const story = replied(sent(), incoming);
    const mias = recipientOf(instanceAfter(story, acceptReply(instanceAfter(story), 'mia', 'r1')), 'mia');
    expect(mias.handIn.work).toEqual({ answer: 'Here', ticked: [], files: [photo] });
    expect([...mias.sentFiles].sort()).toEqual(['f1', 'whole']);
  });

  it('dismisses a reply, so that the work is owed again', () => {
    const story = replied(sent(), reply());
    const dismissed = instanceAfter(story, dismissReply(instanceAfter(story), 'mia', 'r1'));
    expect(recipientOf(dismissed, 'mia')).toMatchObject({ progress: 'open', handIn: undefined });
    expect(dismissReply(dismissed, 'mia', 'r1')).toEqual([]);
    expect(receiveReply(dismissed, reply(), mia)).toEqual([]);
  });

  it('brings back the hand-in that a dismissed reply had replaced', () => {
    const story = replied([...sent(), byPage('2027-03-02T10:00Z')], reply());
    const dismissed = instanceAfter(story, dismissReply(instanceAfter(story), 'mia', 'r1'));
    expect(recipientOf(dismissed, 'mia')).toMatchObject({
      progress: 'submitted',
      handIn: { work: { answer: '42' } },
    });
  });

  it('changes no reviewed work', () => {
    const instance = instanceAfter(
      replied(replied(sent(), reply()), reply({ id: 'r2', files: [] })),
      reviewed(),
    );
    expect(() => dismissReply(instance, 'mia', 'r1')).toThrow('Reopen it first');
    expect(() => acceptReply(instance, 'mia', 'r2')).toThrow('Reopen it first');
  });
});

it('records a forward once', () => {
  const story = replied(sent(), reply());
  const forwarded = recordForwarding(instanceAfter(story), 'mia', 'r1', false);
  expect(forwarded).toMatchObject([{ type: 'ReplyForwarded', data: { delivered: false } }]);
  expect(recordForwarding(instanceAfter(story, forwarded), 'mia', 'r1', true)).toEqual([]);
});

describe('a bounce', () => {
  const name = { personId: 'mia', reader: 'student', kind: 'homework', sequence: 0 };
  const bounce = (story, of = name) =>
    recordBounce(instanceAfter(...story), of, { fault: 'recipient', reply: '550 No such user' });
  const deliveryAfter = (story, of) =>
    recipientOf(instanceAfter(...story, bounce(story, of)), 'mia').delivery;

  it('marks the recipient once, and only for a message that has been sent', () => {
    expect(deliveryAfter(sent())).toBe('bounced');
    expect(bounce([...sent(), bounce(sent())])).toEqual([]);
    expect(bounce(sent(), { ...name, sequence: 1 })).toEqual([]);
  });

  it('says so if the refusal was about the sender', () => {
    const refusal = { fault: 'server', reply: '554 5.2.252 SendAsDenied' };
    expect(recordBounce(instanceAfter(...sent()), name, refusal)).toMatchObject([
      { data: { undelivered: true, fault: 'server' } },
    ]);
    expect(bounce(sent())[0].data).not.toHaveProperty('fault');
  });

  it('does not mark them for a copy, or for a mail that has been sent again since', () => {
    expect(
      deliveryAfter([...sent(), mailed('mia', { reader: 'guardian' })], { ...name, reader: 'guardian' }),
    ).toBe('sent');
    expect(deliveryAfter([...sent(), mailed('mia', { reader: 'student', sequence: 1 })])).toBe('sent');
  });
});

it('has the work to redo again, with its feedback, once "Will do" is found to be no hand-in', () => {
  const story = replied(
    [...sent(), byPage('2027-03-01T10:00:00.000Z'), reviewed('2027-03-20T10:00:00.000Z')],
    reply(),
  );
  const mias = recipientOf(instanceAfter(story, dismissReply(instanceAfter(story), 'mia', 'r1')), 'mia');
  expect(mias).toMatchObject({
    progress: 'open',
    dueAt: time('2027-03-20T10:00Z'),
    review: { feedback: 'Hm', redo: true },
    handIn: { work: { answer: '42' } },
    pendingMail: [],
  });
});

it('adds a second reply to the work, but lets no mere words make it late', () => {
  const first = replied(sent({ asksForReply: true }), reply());
  const workAfter = (second) =>
    recipientOf(instanceAfter(replied(first, reply({ id: 'r2', ...second }))), 'mia').handIn;
  expect(workAfter({ files: [{ ...photo, id: 'f2' }] }).work.files.map(({ id }) => id)).toEqual(['f1', 'f2']);
  expect(workAfter({ files: [], receivedAt: time('2027-03-14') })).toMatchObject({
    replyId: 'r1',
    late: false,
  });
});
