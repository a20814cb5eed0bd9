import { accountErased, allRows, tablesOf } from '@chalkpost/accounts/test-kit';
import { onStream } from '@chalkpost/projections/test-kit';
import { at } from '@chalkpost/rules/test-kit';
import { added, details, personDeleted } from '../roster/roster-story.test-kit';
import { personErased, personMerged } from './person-story.test-kit';
import { personProjection } from './person-table';

const given = tablesOf(personProjection);
const peopleAfter = async (...events) => (await given(onStream('roster-teacher', events))).people;

const zoe = {
  fullName: 'Zoë Brandt',
  email: 'Zoe@Home.example',
  notes: 'Sits in front',
  guardianEmail: 'dad@home.example',
  externalId: '4711',
};
const zoeAdded = { type: 'PersonAdded', data: { personId: 'zoe' }, personal: zoe };
const LATER = '2027-03-05T08:00:00.000Z';

describe('the table of people', () => {
  it('has their details, and keys for searching and sorting that ignore case and accents', async () => {
    expect(await peopleAfter(zoeAdded)).toEqual([
      {
        id: 'zoe',
        teacher: 'teacher',
        ...zoe,
        addressKey: 'zoe@home.example',
        sortKey: 'zoe brandt\u0001zoe',
        searchText: 'zoe brandt\nzoe@home.example\n4711',
        linkGeneration: 0,
        unsubscribed: false,
        guardianUnsubscribed: false,
        createdAt: '2027-03-01T10:00:00.000Z',
        updatedAt: '2027-03-01T10:00:00.000Z',
        archivedAt: null,
        deletedAt: null,
        erasedAt: null,
        mergedInto: null,
      },
    ]);
  });

  it('replaces all the details on an update, and drops a school id that is no longer given', async () => {
    const personal = details('Zoe Clark', 'clark@home.example');
    const updated = at(LATER, {
      type: 'PersonUpdated',
      data: { personId: 'zoe', linkGeneration: 1 },
      personal,
    });
    expect(await peopleAfter(zoeAdded, updated)).toMatchObject([
      {
        ...personal,
        externalId: null,
        addressKey: 'clark@home.example',
        linkGeneration: 1,
        createdAt: '2027-03-01T10:00:00.000Z',
        updatedAt: LATER,
      },
    ]);
  });

  it('follows replaced links', async () => {
    const replaced = { type: 'LinksReplaced', data: { personId: 'zoe', linkGeneration: 2 } };
    expect(await peopleAfter(zoeAdded, replaced)).toMatchObject([{ linkGeneration: 2 }]);
  });

  it('unsubscribes a student and their guardian separately', async () => {
    const chose = (type, reader) => ({ type, data: { personId: 'zoe', reader } });
    const story = [zoeAdded, chose('Unsubscribed', 'student')];
    expect(await peopleAfter(story)).toMatchObject([{ unsubscribed: true, guardianUnsubscribed: false }]);
    expect(
      await peopleAfter(story, chose('Unsubscribed', 'guardian'), chose('Resubscribed', 'student')),
    ).toMatchObject([{ unsubscribed: false, guardianUnsubscribed: true }]);
  });

  it('keeps the name of a deleted person, since their work still shows it', async () => {
    expect(await peopleAfter(zoeAdded, at(LATER, personDeleted('zoe')))).toMatchObject([
      { fullName: 'Zoë Brandt', deletedAt: LATER, mergedInto: null },
    ]);
  });

  it('points every duplicate at the person who is left after several merges', async () => {
    const three = [added('mia'), added('mia-2'), added('mia-3')];
    expect(
      await peopleAfter(three, at(LATER, personMerged('mia-3', 'mia-2')), personMerged('mia-2', 'mia')),
    ).toMatchObject([
      { id: 'mia', deletedAt: null, mergedInto: null },
      { id: 'mia-2', deletedAt: LATER, mergedInto: 'mia' },
      { id: 'mia-3', deletedAt: LATER, mergedInto: 'mia' },
    ]);
  });

  const erasure = [at(LATER, personDeleted('zoe')), personErased('zoe')];

  it('keeps no text of an erased person', async () => {
    expect(await peopleAfter(added('mia'), zoeAdded, erasure)).toMatchObject([
      { fullName: 'mia', erasedAt: null },
      {
        fullName: 'Erased person',
        email: '',
        notes: null,
        guardianEmail: null,
        externalId: null,
        addressKey: '',
        sortKey: 'erased person\u0001zoe',
        searchText: 'erased person\n\n',
        erasedAt: LATER,
      },
    ]);
  });

  it('never lists an erased person during a rebuild, and ends with the same row', async () => {
    const unreadable = { ...zoeAdded, personal: null };
    expect(await peopleAfter(unreadable)).toMatchObject([{ deletedAt: '2027-03-01T10:00:00.000Z' }]);
    expect(await peopleAfter(unreadable, erasure)).toEqual(await peopleAfter(zoeAdded, erasure));
  });

  it('keeps nothing of an erased account', async () => {
    expect(allRows(await given(onStream('roster-teacher', zoeAdded), accountErased))).toEqual([]);
  });
});
