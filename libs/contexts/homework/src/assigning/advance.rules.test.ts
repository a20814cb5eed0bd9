import { rosterStream } from '@chalkpost/roster/rules';
import { added, details, group, groupDeleted, joined, left, personDeleted } from '@chalkpost/roster/test-kit';
import { at, given, time } from '@chalkpost/rules/test-kit';
import {
  bounced,
  canceled,
  content,
  created,
  fixed,
  mailed,
  submitted,
  withdrawn,
} from '../instances/instance-story.test-kit';
import { instanceStream } from '../instances/instance.rules';
import { advance } from './advance.rules';

/** All the events that follow, step by step, from this instance and these changes to a class of Mia and Leo. */
function follows(story, rosterChanges = [], context = {}) {
  const roster = given(rosterStream, added('mia'), added('leo'), group('7b', 'mia', 'leo'), ...rosterChanges);
  const surroundings = {
    roster,
    assignment: { content },
    transport: 'smtp',
    now: time('2027-03-05T09:00Z'),
    ...context,
  };
  const steps = [];
  const stamp = (event) => at(new Date(surroundings.now).toISOString(), event);
  for (let step; (step = advance(given(instanceStream, story, steps.map(stamp)), surroundings)).length > 0;)
    steps.push(...step);
  return steps;
}

describe('a scheduled instance', () => {
  const scheduled = [created({ scheduledSendDate: '2027-03-05T09:00:00.000Z' })];
  const early = { now: time('2027-03-05T08:59Z') };

  it('waits for its time', () => expect(follows(scheduled, [], early)).toEqual([]));

  it('goes to those who are members by then, with the newest text', () => {
    const assignment = { content: { ...content, title: 'Decimals' } };
    const [sent] = follows(scheduled, [added('zoe'), joined('7b', ['zoe']), left('7b', ['leo'])], {
      assignment,
    });
    expect(sent.data.personIds.toSorted()).toEqual(['mia', 'zoe']);
    expect(sent.text.title).toBe('Decimals');
  });

  it('is canceled with its assignment, its group or its person', () => {
    expect(follows(scheduled, [], { ...early, assignment: { deleted: true } })).toEqual([
      canceled('assignment-deleted'),
    ]);
    expect(follows(scheduled, [groupDeleted('7b')], early)).toEqual([canceled('group-deleted')]);
    const toMia = [created({ personId: 'mia', groupIds: [], scheduledSendDate: '2027-03-05T09:00:00.000Z' })];
    expect(follows(toMia, [personDeleted('mia')], early)).toEqual([canceled('person-deleted')]);
  });

  it('is canceled if nobody is left when it is to be sent, and not before', () => {
    expect(follows(scheduled, [left('7b', ['mia', 'leo'])], early)).toEqual([]);
    expect(follows(scheduled, [left('7b', ['mia', 'leo'])])).toEqual([canceled('no-recipients')]);
  });

  it('goes out in parts if its groups have outgrown one append', () => {
    const ids = Array.from({ length: 5_000 }, (_, index) => `p${index}`);
    const toBoth = [created({ groupIds: ['7b', 'school'], scheduledSendDate: '2027-03-05T09:00:00.000Z' })];
    const steps = follows(toBoth, [ids.map((id) => added(id)), group('school', ...ids)]);
    expect(steps.map(({ type, data }) => [type, data.personIds.length])).toEqual([
      ['RecipientsFixed', 5_000],
      ['RecipientsAdded', 2],
    ]);
  });
});

describe('sent work', () => {
  const sent = [created(), fixed(['mia', 'leo']), mailed('mia'), mailed('leo')];

  it('stays open when its assignment or group is deleted', () => {
    expect(follows(sent, [groupDeleted('7b')], { assignment: { deleted: true } })).toEqual([]);
  });

  it('is canceled for someone who is deleted or leaves, unless they have handed in', () => {
    expect(follows(sent, [personDeleted('mia')])).toEqual([withdrawn(['mia'], 'person-deleted')]);
    expect(follows([...sent, submitted('mia')], [left('7b', ['mia', 'leo'])])).toEqual([
      withdrawn(['leo'], 'left-group'),
    ]);
  });

  it('stays with someone who also holds it through another group', () => {
    const toBoth = [created({ groupIds: ['7b', 'choir'] }), ...sent.slice(1)];
    expect(follows(toBoth, [group('choir', 'mia'), left('7b', ['mia'])])).toEqual([]);
  });

  it('is not held through a group that was deleted before it was sent', () => {
    const toBoth = [created({ groupIds: ['7b', 'choir'] }), fixed(['mia', 'leo'], { rosterRevision: 6 })];
    const changes = [group('choir', 'mia'), groupDeleted('choir'), left('7b', ['mia'])];
    expect(follows(toBoth, changes)).toEqual([withdrawn(['mia'], 'left-group')]);
  });

  it('reaches a new member only if it is offered and not yet due', () => {
    expect(follows(sent, [added('zoe'), joined('7b', ['zoe'], true)])).toMatchObject([
      { type: 'RecipientsAdded', data: { personIds: ['zoe'] } },
    ]);
    expect(follows(sent, [added('zoe'), joined('7b', ['zoe'])])).toEqual([]);
    expect(follows(sent, [added('zoe'), at('2027-03-13', joined('7b', ['zoe'], true))])).toEqual([]);
  });

  it('reopens for someone who rejoins, but not if the teacher had canceled it', () => {
    const rejoining = [left('7b', ['mia']), joined('7b', ['mia'], true)];
    expect(follows([...sent, withdrawn(['mia'], 'left-group')], rejoining)).toEqual([
      { type: 'RecipientsRestored', data: { personIds: ['mia'] } },
    ]);
    expect(follows([...sent, withdrawn(['mia'], 'by-teacher')], rejoining)).toEqual([]);
  });

  it('reopens unasked and past its due time, but not for a joining that did not promise that', () => {
    const story = [...sent, withdrawn(['mia'], 'left-group')];
    const back = at('2027-03-20', joined('7b', ['mia']));
    expect(follows(story, [left('7b', ['mia']), back])).toMatchObject([{ type: 'RecipientsRestored' }]);
    const unpromising = { ...back, data: { groupId: '7b', personIds: ['mia'], sendOpenHomework: false } };
    expect(follows(story, [left('7b', ['mia']), unpromising])).toEqual([]);
  });

  it('is mailed again to a corrected address, and to nobody else', () => {
    const corrected = {
      type: 'PersonUpdated',
      data: { personId: 'leo', linkGeneration: 1 },
      personal: details('leo', 'right@home.example'),
    };
    const resent = [{ type: 'ResendRequested', data: { personIds: ['leo'], reason: 'new-link' } }];
    expect(follows(sent, [corrected])).toEqual(resent);
    expect(follows([...sent.slice(0, 3), bounced('leo')], [corrected])).toEqual(resent);
  });

  it('counts as not delivered if it only reached the mailbox and there now is a mail server', () => {
    const kept = [...sent.slice(0, 3), mailed('leo', { transport: 'mailbox' })];
    expect(follows(kept, [], { transport: 'mailbox' })).toEqual([]);
    expect(follows(kept)).toEqual([{ type: 'MailNeverLeft', data: { personIds: ['leo'] } }]);
  });
});

it('does not send homework to someone who joined after it was due, even if it is then extended', () => {
  const extended = at('2027-03-15', {
    type: 'InstanceExtended',
    data: { dueDate: '2027-03-20T16:00:00.000Z' },
  });
  const joining = (when) =>
    follows(
      [created(), fixed(['mia', 'leo']), extended],
      [added('zoe'), at(when, joined('7b', ['zoe'], true))],
    );
  expect([joining('2027-03-14').length, joining('2027-03-16').length]).toEqual([0, 1]);
});

it('sends no homework that is long past after a change of address that did not promise that', () => {
  const corrected = {
    type: 'PersonUpdated',
    data: { personId: 'mia', linkGeneration: 1 },
    personal: details('mia', 'right@home.example'),
  };
  const story = [created(), fixed(['mia', 'leo']), mailed('leo'), bounced('mia')];
  expect(
    ['2027-03-14', '2027-05-01'].map((when) => follows(story, [corrected], { now: time(when) }).length),
  ).toEqual([1, 0]);
});

describe('an address that is fixed', () => {
  const fixing = (reader) => ({
    type: 'PersonUpdated',
    data: { personId: 'mia', linkGeneration: reader === 'student' ? 1 : 0, readdressed: [reader] },
    personal: { ...details('mia'), guardianEmail: 'gran@home.example' },
  });
  const again = (reader, kind) => ({
    type: 'RedeliveryRequested',
    data: { personIds: ['mia'], reader, kind },
  });
  const sent = [created(), fixed(['mia', 'leo']), mailed('leo')];
  const reviewed = {
    type: 'WorkReviewed',
    data: { personId: 'mia', redoBy: null, notify: true },
    personal: { feedback: 'Good', score: null },
  };
  const feedback = { kind: 'feedback', sequence: 1, asOf: 9 };
  const later = { now: time('2027-05-01') };

  it('gets homework of any age that failed, and none that is long past and did arrive', () => {
    expect(follows([...sent, bounced('mia')], [fixing('student')], later)).toMatchObject([
      { type: 'ResendRequested' },
    ]);
    expect(follows([...sent, mailed('mia')], [fixing('student')], later)).toEqual([]);
  });

  it('gets feedback that came back, even if the rest of the instance is canceled', () => {
    const cameBack = {
      type: 'EmailBounced',
      data: { personId: 'mia', reader: 'student', kind: 'feedback', sequence: 1, undelivered: true },
    };
    const story = [...sent, mailed('mia'), reviewed, mailed('mia', feedback), canceled()];
    expect(follows(story, [fixing('student')])).toEqual([]);
    expect(follows([...story, cameBack], [fixing('student')])).toEqual([again('student', 'feedback')]);
  });

  it('is not tried again when it fails too', () => {
    const story = [...sent, mailed('mia'), reviewed, bounced('mia', { ...feedback, linkGeneration: 1 })];
    expect(follows(story, [fixing('student')])).toEqual([]);
  });

  it('brings a guardian the homework, and the student nothing', () => {
    const story = [...sent, mailed('mia'), mailed('mia', { reader: 'guardian' })];
    expect(follows(story, [fixing('guardian')])).toEqual([again('guardian', 'homework')]);
    expect(follows(story, [fixing('guardian')], later)).toEqual([]);
  });
});

describe('archiving', () => {
  const sent = [created(), fixed(['mia', 'leo']), mailed('mia'), mailed('leo')];
  const [beforeDue, afterDue] = ['2027-03-04T09:00Z', '2027-03-14T09:00Z'];
  const later = { now: time('2027-03-15T09:00Z') };
  const ofGroup = (type, when) => at(when, { type, data: { groupId: '7b' } });
  const ofMia = (type, when) => at(when, { type, data: { personIds: ['mia'] } });
  const miaLeft = (when) =>
    at(when, { type: 'MemberLeft', data: { groupId: '7b', personIds: ['mia'], keepsPastWork: true } });
  const ways = {
    'her group': (when) => [[ofGroup('GroupArchived', when)], withdrawn(['mia', 'leo'], 'archived')],
    her: (when) => [[ofMia('PeopleArchived', when), miaLeft(when)], withdrawn(['mia'], 'archived')],
    'her year': (when) => [[miaLeft(when)], withdrawn(['mia'], 'left-group')],
  };

  it.each(Object.keys(ways))('%s cancels what was not yet due, however late that is noticed', (way) => {
    const [changes, expected] = ways[way](beforeDue);
    expect(follows(sent, changes, later)).toEqual([expected]);
  });

  it.each(Object.keys(ways))('%s keeps what was overdue, also if more time is given afterwards', (way) => {
    const [changes] = ways[way](afterDue);
    const data = { personIds: ['mia'], dueDate: '2027-03-20T16:00:00.000Z' };
    expect(follows(sent, changes, later)).toEqual([]);
    expect(
      follows([...sent, at('2027-03-15T08:00Z', { type: 'RecipientsExtended', data })], changes, later),
    ).toEqual(way === 'her' ? [{ type: 'MailWithdrawn', data: { personIds: ['mia'] } }] : []);
  });

  it('cancels work that never arrived, which would otherwise stay open for ever', () => {
    const story = [created(), fixed(['mia', 'leo']), bounced('mia'), mailed('leo')];
    expect(follows(story, ways.her(afterDue)[0], later)).toEqual([withdrawn(['mia'], 'archived')]);
  });

  it('is undone by restoring, unless the work has fallen due meanwhile', () => {
    const story = [...sent, withdrawn(['mia', 'leo'], 'archived')];
    const changes = [ofGroup('GroupArchived', beforeDue), ofGroup('GroupRestored', beforeDue)];
    expect(follows(story, changes)).toEqual([
      { type: 'RecipientsRestored', data: { personIds: ['mia', 'leo'] } },
    ]);
    expect(follows(story, changes, later)).toEqual([]);
  });

  it('cancels what is scheduled', () => {
    const scheduledSendDate = '2027-03-08T09:00:00.000Z';
    expect(follows([created({ scheduledSendDate })], ways['her group'](beforeDue)[0])).toEqual([
      canceled('archived'),
    ]);
    const toMia = created({ scheduledSendDate, personId: 'mia', groupIds: [] });
    expect(follows([toMia], ways.her(beforeDue)[0])).toEqual([canceled('archived')]);
  });

  it('does not send a restored group what left without it', () => {
    const changes = [
      added('zoe'),
      group('8a', 'zoe'),
      ofGroup('GroupArchived', beforeDue),
      ofGroup('GroupRestored', beforeDue),
    ];
    const story = [created({ groupIds: ['7b', '8a'] }), fixed(['zoe'], { rosterRevision: 7 }), mailed('zoe')];
    expect(follows(story, changes)).toEqual([]);
  });
});
