import { inkLimits } from '@chalkpost/contract';
import { given } from '@chalkpost/rules/test-kit';
import { annotationStream, pageOf } from './annotations.rules';
import { addFeedbackFile, removeFeedbackFile } from './feedback-files.rules';
import { changeInk, recordPicture } from './ink.rules';
import { returnedAnnotations } from './returned.rules';

const [MONDAY, FRIDAY] = ['2027-03-01T10:00:00.000Z', '2027-03-05T10:00:00.000Z'];
const work = { instanceId: 'fractions', personId: 'mia' };
const page = { ...work, fileId: 'photo', page: 1 };
const sized = { ...page, width: 1500, height: 2000 };
const jpeg = { id: 'copy', name: 'copy.jpg', mediaType: 'image/jpeg', size: 100 };
const sound = (id) => ({ id, name: 'voice.webm', mediaType: 'audio/webm', size: 100 });
const stroke = (id, points = [10, 10, 20, 20]) => ({ id, kind: 'pen', color: 'red', points });

const draws =
  (change, submittedAt = MONDAY) =>
  (state) =>
    changeInk(state, { ...page, submittedAt }, change);
const pictures = (state) => recordPicture(state, sized, jpeg);
const speaks =
  (id, submittedAt = MONDAY) =>
  (state) =>
    addFeedbackFile(state, { ...work, submittedAt, spoken: true }, sound(id));
const eventsOf = (...steps) =>
  steps.reduce((events, step) => [...events, ...step(given(annotationStream, events))], []);
const after = (...steps) => given(annotationStream, eventsOf(...steps));
const idsOn = (state) => pageOf(state, page).ink.map(({ id }) => id);

describe('ink', () => {
  it('keeps what two tabs draw, and takes back an erasure', () => {
    const both = [
      pictures,
      draws({ add: [stroke('a')] }),
      draws({ add: [stroke('b')] }),
      draws({ remove: ['a'] }),
    ];
    expect(idsOn(after(...both))).toEqual(['b']);
    expect(idsOn(after(...both, draws({ add: [stroke('a')] })))).toEqual(['b', 'a']);
  });

  it('records nothing for what is already so', () => {
    const state = after(pictures, draws({ add: [stroke('a'), stroke('a')], rotation: 90 }));
    expect(idsOn(state)).toEqual(['a']);
    expect(draws({ add: [stroke('a')], remove: ['unknown'], rotation: 90 })(state)).toEqual([]);
    expect(pictures(state)).toEqual([]);
  });

  it('can rotate a page that has no picture, and not draw on it', () => {
    expect(pageOf(after(draws({ rotation: 270 })), page).rotation).toBe(270);
    expect(() => after(draws({ add: [stroke('a')] }))).toThrow('Send a picture');
  });

  it('refuses ink off the page, and a picture that is no small JPEG', () => {
    expect(() => after(pictures, draws({ add: [stroke('a', [1501, 0])] }))).toThrow('1500 by 2000');
    expect(() => recordPicture(after(), sized, { ...jpeg, mediaType: 'image/png' })).toThrow('JPEG');
    expect(() => recordPicture(after(), sized, { ...jpeg, size: 4e6 })).toThrow('3 MB');
  });

  it('bounds one page, and the number of pages', () => {
    const full = after(
      pictures,
      draws({ add: Array.from({ length: inkLimits.onPage }, (_, n) => stroke(`${n}`)) }),
    );
    expect(() => draws({ add: [stroke('more')] })(full)).toThrow('Erase some first');
    const rotates = (n) => (state) => changeInk(state, { ...page, page: n + 2 }, { rotation: 90 });
    const many = after(...Array.from({ length: inkLimits.pages }, (_, n) => rotates(n)));
    expect(() => pictures(many)).toThrow('At most 100 pages');
  });

  it('counts erased ink towards the budget, and can always erase', () => {
    const long = stroke('long', Array(999_996).fill(1));
    const spent = after(pictures, draws({ add: [long, stroke('a')] }), draws({ remove: ['long'] }));
    expect(() => draws({ add: [stroke('b')] })(spent)).toThrow('all the ink');
    expect(draws({ remove: ['a'] })(spent)).toHaveLength(1);
  });

  it('is gone once the person is erased', () => {
    const events = eventsOf(pictures, draws({ add: [stroke('a')] }), speaks('voice'));
    const erased = given(
      annotationStream,
      events.map((event) => ({ ...event, personal: null })),
    );
    expect(erased).toMatchObject({ pages: [], files: [] });
  });
});

describe('recordings and files', () => {
  it('are added once and removed once', () => {
    const removes = (state) => removeFeedbackFile(state, 'voice');
    const events = eventsOf(speaks('voice'), speaks('voice'), removes, removes, speaks('voice'));
    expect(events.map(({ type }) => type)).toEqual(['FeedbackFileAdded', 'FeedbackFileRemoved']);
    expect(() => removes(after())).toThrow('not found');
  });

  it('are bounded, and a spoken comment is sound', () => {
    expect(() => after(...Array.from({ length: 21 }, (_, n) => speaks(`${n}`)))).toThrow('at most 20');
    expect(() => addFeedbackFile(after(), { ...work, spoken: true }, jpeg)).toThrow('sound recording');
  });
});

describe('what the student sees', () => {
  const attempt = (submittedAt, review?) => ({
    metadata: { submittedAt },
    work: { files: [{ id: 'photo' }] },
    review,
  });
  const state = after(
    ...[pictures, draws({ add: [stroke('first')] }), speaks('first')],
    ...[draws({ add: [stroke('second')] }, FRIDAY), speaks('second', FRIDAY)],
  );
  function seen(...attempts) {
    const returned = returnedAnnotations(state, attempts);
    expect(returned.files.map(({ id }) => id)).toEqual(idsOn(returned));
    return idsOn(returned);
  }

  it('is nothing before a review', () => {
    expect(seen(attempt(MONDAY), attempt(FRIDAY))).toEqual([]);
  });

  it('is not the new ink on a photo that came again with a redo', () => {
    expect(seen(attempt(MONDAY, { redo: true }), attempt(FRIDAY))).toEqual(['first']);
  });

  it('includes ink on a version that the student changed before the review', () => {
    expect(seen(attempt(MONDAY), attempt(FRIDAY, {}))).toEqual(['first', 'second']);
  });
});
