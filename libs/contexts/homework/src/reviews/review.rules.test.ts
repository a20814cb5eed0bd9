import { rosterStream } from '@chalkpost/roster/rules';
import { added, group, left } from '@chalkpost/roster/test-kit';
import { given, time } from '@chalkpost/rules/test-kit';
import { extend, extendAll } from '../extensions/extend.rules';
import { canceled, created, fixed, mailed, submitted } from '../instances/instance-story.test-kit';
import { instanceStream } from '../instances/instance.rules';
import { markAllDone, markDone, reopen } from './mark-done.rules';
import { review } from './review.rules';

const instance = (...events) =>
  given(instanceStream, created(), fixed(['leo', 'mia']), mailed('mia'), ...events);
const inClass = (...events) =>
  given(rosterStream, added('leo'), added('mia'), group('7b', 'leo', 'mia'), ...events);
const context = { zone: 'UTC', roster: inClass(), now: time('2027-03-10T12:00Z') };
const handedIn = instance(submitted('mia'));

describe('reviewing', () => {
  it('has a mail sent only if there is something to say', () => {
    const notifies = (verdict) => review(handedIn, 'mia', verdict, context)[0].data.notify;
    expect([{}, { score: 0 }, { feedback: 'Good' }, { redo: true }].map(notifies)).toEqual([
      false,
      true,
      true,
      true,
    ]);
  });

  it('again changes only what is given, and repeating it changes nothing', () => {
    const reviewed = instance(
      submitted('mia'),
      review(handedIn, 'mia', { feedback: 'Good', score: 8 }, context),
    );
    expect(review(reviewed, 'mia', { score: 9 }, context)[0].personal).toEqual({
      feedback: 'Good',
      score: 9,
    });
    expect(review(reviewed, 'mia', { feedback: 'Good' }, context)).toEqual([]);
    expect(review(reviewed, 'mia', {}, context)).toEqual([]);
  });

  it('gives a week to redo the work, unless it says otherwise', () => {
    const redoBy = (terms) => review(handedIn, 'mia', { redo: true, ...terms }, context)[0].data.redoBy;
    expect([{}, { days: 1 }, { dueDate: '2027-03-11T09:00' }].map(redoBy)).toEqual([
      '2027-03-17T23:59:59.000Z',
      '2027-03-11T23:59:59.000Z',
      '2027-03-11T09:00:00.000Z',
    ]);
    const asked = review(handedIn, 'mia', { redo: true }, context);
    expect(review(instance(submitted('mia'), asked), 'mia', { redo: true }, context)).toEqual([]);
    expect(review(instance(submitted('mia'), asked), 'mia', { redo: true, score: 2 }, context)).toHaveLength(
      1,
    );
  });

  it('does not ask someone who has left the group to redo it', () => {
    const roster = inClass(left('7b', ['mia']));
    expect(() => review(handedIn, 'mia', { redo: true }, { ...context, roster })).toThrow(/cannot redo it/);
    expect(review(handedIn, 'mia', { feedback: 'Good' }, { ...context, roster })).toHaveLength(1);
  });

  it('is refused for work that the teacher has not seen, or that is canceled', () => {
    expect(() => review(handedIn, 'mia', { submittedAt: '2027-03-01T09:00Z' }, context)).toThrow(
      /handed in again/,
    );
    expect(() => review(instance(canceled()), 'mia', {}, context)).toThrow(/canceled/);
    expect(() => review(instance(submitted('mia'), canceled()), 'mia', { redo: true }, context)).toThrow(
      /cannot be redone/,
    );
  });
});

describe('ticking off', () => {
  it('all leaves hand-ins to be reviewed', () => {
    expect(markAllDone(handedIn)).toEqual([{ type: 'RecipientsTickedOff', data: { personIds: ['leo'] } }]);
  });

  it('can be taken back', () => {
    const reopened = (id) => reopen(instance(submitted('mia'), markDone(handedIn, id)), id)[0].data.progress;
    expect(['leo', 'mia'].map(reopened)).toEqual(['open', 'submitted']);
    const story = [
      submitted('mia'),
      review(handedIn, 'mia', { redo: true }, context),
      markDone(handedIn, 'mia'),
    ];
    expect(instance(...story, reopen(instance(...story), 'mia')).recipients.get('mia')).toMatchObject({
      progress: 'open',
      review: { redo: true },
    });
  });
});

describe('extending', () => {
  it('for all leaves alone whoever has longer', () => {
    const longer = extend(instance(), 'leo', { days: 7 }, context);
    expect(extendAll(instance(longer), { days: 3 }, context)).toEqual([
      { type: 'InstanceExtended', data: { dueDate: '2027-03-15T16:00:00.000Z' } },
      { type: 'RecipientsExtended', data: { personIds: ['mia'], dueDate: '2027-03-15T16:00:00.000Z' } },
    ]);
  });

  it('for all also holds for someone who has handed in, who is not told and no longer late', () => {
    const late = submitted('mia', { late: true });
    expect(
      instance(late, extendAll(instance(late), { days: 3 }, context)).recipients.get('mia'),
    ).toMatchObject({ dueAt: time('2027-03-15T16:00Z'), handIn: { late: false }, pendingMail: [] });
  });

  it.each([
    [{}, /either dueDate or days/],
    [{ dueDate: '2027-03-11' }, /11 Mar 2027, 23:59.*must be after the present one.*12 Mar/],
    [{ dueDate: '2027-03-09' }, /has passed/],
  ])('by %j is refused', (extension, reason) => {
    expect(() => extend(instance(), 'mia', extension, context)).toThrow(reason);
  });
});
