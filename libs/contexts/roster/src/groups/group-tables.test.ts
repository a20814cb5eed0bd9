import { accountErased, allRows, tablesOf } from '@chalkpost/accounts/test-kit';
import { onStream } from '@chalkpost/projections/test-kit';
import { at } from '@chalkpost/rules/test-kit';
import { personMerged } from '../people/person-story.test-kit';
import { group, groupDeleted, joined, left, personDeleted } from '../roster/roster-story.test-kit';
import { groupProjection } from './group-tables';

const given = tablesOf(groupProjection);
const twoGroups = onStream('roster-teacher', group('7b', 'leo', 'mia'), group('choir', 'mia'));
const after = (...events) => given(twoGroups, onStream('roster-teacher', events));
const members = ({ memberships }) => memberships.map(({ groupId, personId }) => `${personId} in ${groupId}`);
const LATER = '2027-03-05T08:00:00.000Z';

describe('the group tables', () => {
  it('have each group with its newest name', async () => {
    const text = { name: 'Français 7B', description: 'Room 4' };
    const { groups } = await after(at(LATER, { type: 'GroupUpdated', data: { groupId: '7b' }, text }));
    expect(groups).toMatchObject([
      {
        id: '7b',
        teacher: 'teacher',
        ...text,
        searchText: 'francais 7b',
        position: '001',
        createdAt: '2027-03-01T10:00:00.000Z',
        deletedAt: null,
      },
      { id: 'choir', name: 'choir', description: null },
    ]);
  });

  it('have only the present members', async () => {
    expect(members(await after(left('7b', ['mia'])))).toEqual(['leo in 7b', 'mia in choir']);
  });

  it('date a membership from when the person last joined', async () => {
    const { memberships } = await after(left('choir', ['mia']), at(LATER, joined('choir', ['mia'])));
    expect(memberships.at(-1)).toEqual({
      groupId: 'choir',
      personId: 'mia',
      teacher: 'teacher',
      joinedAt: LATER,
    });
  });

  it('keep the name of a deleted group, but not its members', async () => {
    const rows = await after(at(LATER, groupDeleted('7b')));
    expect(rows.groups).toMatchObject([{ name: '7b', deletedAt: LATER }, { deletedAt: null }]);
    expect(members(rows)).toEqual(['mia in choir']);
  });

  it.each([
    ['deleted', personDeleted('mia')],
    ['merged into another', personMerged('mia', 'leo')],
  ])('take a person who is %s out of every group', async (_, event) => {
    expect(members(await after(event))).toEqual(['leo in 7b']);
  });

  it('keep nothing of an erased account', async () => {
    expect(allRows(await given(twoGroups, accountErased))).toEqual([]);
  });
});
