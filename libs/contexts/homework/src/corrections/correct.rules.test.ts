import { limits } from '@chalkpost/contract';
import { toIso } from '@chalkpost/rules';
import { at, given, time } from '@chalkpost/rules/test-kit';
import { itemsOf, showTicks } from '../assignments/checklist.rules';
import { extend, extendAll } from '../extensions/extend.rules';
import {
  bounced,
  canceled,
  content,
  created,
  DUE,
  fixed,
  mailed,
  submitted,
  withdrawn,
} from '../instances/instance-story.test-kit';
import { instanceStream, ownContentOf } from '../instances/instance.rules';
import { nextMail } from '../mail/mail.rules';
import { correct } from './correct.rules';
import { previousVersionFor } from './corrections.rules';

const NOW = '2027-03-02T10:00:00.000Z';
const day = (date) => `2027-03-${date}T16:00:00.000Z`;
const sent = [created(), fixed(['mia', 'leo']), mailed('mia'), mailed('leo')];

/** Each step is an event, or a rule that is asked at `now`. */
function story(steps, now = NOW) {
  const events = [];
  for (const step of steps) {
    const instance = given(instanceStream, events);
    const context = { content: ownContentOf(instance) ?? content, zone: 'UTC', now: time(now) };
    events.push(
      ...(typeof step === 'function' ? step(instance, context).map((event) => at(now, event)) : [step]),
    );
  }
  return given(instanceStream, events);
}

const correcting = (correction) => (instance, context) => correct(instance, correction, context);
const dueTimes = ({ recipients }) => recipients.map(({ dueAt }) => toIso(dueAt)).toObject();
const told = (instance, reader) =>
  [...instance.recipients.keys()]
    .filter((id) => nextMail(instance, id, time(NOW), reader)?.kind === 'correction')
    .sort();

describe('the due date', () => {
  const miaHasLonger = (instance, context) => extend(instance, 'mia', { dueDate: day(14) }, context);

  it('moves earlier for all but those who were given longer', () => {
    const instance = story([...sent, miaHasLonger, correcting({ dueDate: day('05'), notify: true })]);
    expect(dueTimes(instance)).toEqual({ mia: day(14), leo: day('05') });
    expect(instance.recipients.get('mia').pendingMail.map(({ kind }) => kind)).toEqual(['extension']);
    expect(told(instance)).toEqual(['leo']);
  });

  it('gives an extension back when a correction that passed it is undone', () => {
    const steps = [...sent, miaHasLonger, correcting({ dueDate: day(20) })];
    expect(dueTimes(story(steps))).toEqual({ mia: day(20), leo: day(20) });
    expect(dueTimes(story([...steps, correcting({ dueDate: DUE })]))).toEqual({ mia: day(14), leo: DUE });
  });

  it('takes back an extension for all, with its mail if that has not been sent', () => {
    const slip = (instance, context) => extendAll(instance, { dueDate: day(30) }, context);
    const instance = story([...sent, slip, correcting({ dueDate: DUE })]);
    expect(dueTimes(instance)).toEqual({ mia: DUE, leo: DUE });
    expect(instance.recipients.get('mia').pendingMail).toEqual([]);
  });

  it('makes late work on time, and is never in the past', () => {
    const late = [...sent, submitted('mia', { late: true, submittedAt: day(13) })];
    const { handIn, attempts } = story([...late, correcting({ dueDate: day(20) })], day(14)).recipients.get(
      'mia',
    );
    expect([handIn.late, attempts[0].metadata.late]).toEqual([false, false]);
    expect(() => story([...late, correcting({ dueDate: day(13) })], day(14))).toThrow('has passed');
    expect(story([...late, correcting({ dueDate: DUE, title: 'Sums' })], day(14)).fixed.content.title).toBe(
      'Sums',
    );
  });

  it('stays after the send date, and leaves a scheduled instance with its assignment’s text', () => {
    const scheduled = created({ scheduledSendDate: day('08') });
    expect(() => story([scheduled, correcting({ dueDate: day('07') })])).toThrow('after the send date');
    const instance = story([scheduled, correcting({ dueDate: day('09') })]);
    expect([instance.terms.dueDate, ownContentOf(instance)]).toEqual([day('09'), undefined]);
  });
});

describe('the mail', () => {
  const renamed = correcting({ title: 'Sums', notify: true });

  it('goes to those who got the mistake, also after they have handed in', () => {
    const instance = story([
      ...[created(), fixed(['mia', 'leo', 'ana', 'kim', 'zoe'])],
      ...[mailed('mia'), mailed('leo'), submitted('leo'), mailed('ana'), withdrawn(['ana'], 'by-teacher')],
      bounced('kim', { copied: true }),
      mailed('kim', { reader: 'guardian', asOf: 7 }),
      renamed,
    ]);
    expect([told(instance), told(instance, 'guardian')]).toEqual([['leo', 'mia'], ['kim']]);
  });

  it('follows homework that was on its way, and not homework that was written afterwards', () => {
    const steps = [created(), fixed(['mia', 'leo']), renamed, mailed('mia'), mailed('leo', { asOf: 2 })];
    expect(told(story(steps))).toEqual(['mia']);
  });

  it('also tells of earlier corrections that went without one', () => {
    const instance = story([
      ...sent,
      correcting({ instructions: 'Do page 21.', dueDate: day('05') }),
      renamed,
    ]);
    expect(previousVersionFor(instance, 'mia', 'student')).toEqual({ content, dueAt: time(DUE) });
  });

  it('names a mistake that was only on the page', () => {
    const instance = story([
      ...sent,
      correcting({ title: 'Oops' }),
      correcting({ title: content.title, notify: true }),
    ]);
    expect(previousVersionFor(instance, 'mia', 'student').content.title).toBe('Oops');
  });
});

describe('a checklist', () => {
  const list = fixed(['mia'], { type: 'checklist' });
  const checklist = ['Read teh poem', 'Do exercise 1', 'Draw a cat'];
  const after = (...lists) =>
    story([
      created(),
      { ...list, text: { ...list.text, checklist } },
      ...lists.map((items) => correcting({ checklist: items })),
    ]).fixed.content;

  it.each([
    ['reordered', [['Draw a cat', 'Sing', 'Read teh poem']], [2, 3, 0]],
    ['respelled', [['Read teh poems.', 'do exersise 1']], [0, 1]],
    ['given another task', [['Do exercise 4', 'Draw a car']], [3, 4]],
    ['doubled', [['Draw a cat', 'Draw a cat']], [2, 3]],
    ['put back', [['Sing'], ['Hum'], checklist], [0, 1, 2]],
  ])('keeps the ids of the same items when %s', (_, lists, ids) => {
    expect(itemsOf(after(...lists)).map(({ id }) => id)).toEqual(ids);
  });

  it('still shows a tick whose item was taken out', () => {
    expect(showTicks(after(['Draw a cat', 'Sing']), [1, 2])).toEqual({
      checklist: [
        { text: 'Draw a cat', ticked: true },
        { text: 'Sing', ticked: false },
      ],
      formerTicks: ['Do exercise 1'],
    });
  });
});

it('stores nothing when nothing differs, and refuses canceled homework and endless corrections', () => {
  expect(story([...sent, correcting({ ...content, dueDate: DUE, notify: true })]).revision).toBe(3);
  expect(() => story([...sent, canceled(), correcting({ title: 'Sums' })])).toThrow('cannot be corrected');
  const many = Array.from({ length: limits.corrections + 1 }, (_, n) => correcting({ title: `Try ${n}` }));
  expect(() => story([...sent, ...many])).toThrow('at most 50 times');
});
