import { given } from '@chalkpost/rules/test-kit';
import { mergePeople } from '../duplicates/merging.rules';
import { addMember, moveMembers, removeMember, setGroupsOf } from '../groups/memberships.rules';
import { addPerson } from '../people/people.rules';
import { refuseRosterBeyond } from '../roster/roster-limits.rules';
import { added, details, group, groupDeleted, personDeleted } from '../roster/roster-story.test-kit';
import { rosterStream } from '../roster/roster.rules';
import { archiveGroups, archivePeople, restoreGroups, restorePeople } from './archive.rules';
import { isCurrentGroup } from './current.rules';
import { listClasses, startNewYear } from './new-year.rules';

const school = [
  ['mia', 'leo', 'zoe', 'tom'].map((id) => added(id)),
  group('7', 'mia', 'leo'),
  group('8', 'zoe'),
  group('9', 'tom'),
  group('club', 'leo'),
].flat();

/** The roster once each rule has run, in turn, on what the one before it left. */
function after(...rules) {
  const events = [];
  for (const rule of rules) events.push(...rule(given(rosterStream, school, events)));
  return given(rosterStream, school, events);
}

const classesOf = ({ groups }) =>
  groups
    .filter(isCurrentGroup)
    .map(({ members }) => [...members.keys()].sort().join())
    .toObject();
const archivedOf = ({ archivedPeople }) => [...archivedPeople.keys()].sort();
const atFirst = { 7: 'leo,mia', 8: 'zoe', 9: 'tom', club: 'leo' };
const archiveLeo = (roster) => archivePeople(roster, ['leo']);
const archive7 = (roster) => archiveGroups(roster, ['7'], true);
const refusal = (code) => expect.objectContaining({ code });

describe('archiving a person', () => {
  it('takes them out of their groups, and restoring puts them back', () => {
    expect(classesOf(after(archiveLeo))).toEqual({ ...atFirst, 7: 'mia', club: '' });
    const restored = after(archiveLeo, (roster) => restorePeople(roster, ['leo', 'leo']));
    expect([classesOf(restored), archivedOf(restored)]).toEqual([atFirst, []]);
  });

  it('does nothing the second time', () => {
    expect(archiveLeo(after(archiveLeo))).toEqual([]);
    expect(restorePeople(after(), ['leo'])).toEqual([]);
  });

  it('does not put them back into a group that has been deleted', () => {
    const roster = after(
      archiveLeo,
      () => [groupDeleted('club')],
      (roster) => restorePeople(roster, ['leo']),
    );
    expect(classesOf(roster)).toEqual({ 7: 'leo,mia', 8: 'zoe', 9: 'tom' });
  });

  it.each([
    ['joining', (roster) => addMember(roster, '8', 'leo', false)],
    ['choosing their groups', (roster) => setGroupsOf(roster, 'leo', ['8'], false)],
    ['adding them again', (roster) => addPerson(roster, 'new', details('leo'))],
    ['merging a current person into them', (roster) => mergePeople(roster, 'mia', 'leo')],
  ])('stands in the way of %s', (_, rule) =>
    expect(() => rule(after(archiveLeo))).toThrow(refusal('person-archived')),
  );
});

describe('archiving a group', () => {
  it('archives only the members who are in no other group, and restoring brings them back', () => {
    expect(archivedOf(after(archive7))).toEqual(['mia']);
    expect(archivedOf(after((roster) => archiveGroups(roster, ['7', 'club'], true)))).toEqual(['leo', 'mia']);
    expect(archivedOf(after((roster) => archiveGroups(roster, ['7'], false)))).toEqual([]);
    const restored = after(archive7, (roster) => restoreGroups(roster, ['7']));
    expect([classesOf(restored), archivedOf(restored)]).toEqual([atFirst, []]);
  });

  it('is undone without those who have been archived by name since, until they are restored', () => {
    const steps = [archive7, archiveLeo, (roster) => restoreGroups(roster, ['7'])];
    expect(classesOf(after(...steps))).toMatchObject({ 7: 'mia' });
    expect(classesOf(after(...steps, (roster) => restorePeople(roster, ['leo'])))).toEqual(atFirst);
  });

  it('keeps its list when a member’s groups are chosen anew', () =>
    expect(setGroupsOf(after(archive7), 'leo', ['club'], false)).toEqual([]));

  it.each([
    ['joining', (roster) => addMember(roster, '7', 'zoe', false)],
    ['leaving', (roster) => removeMember(roster, '7', 'leo')],
    ['moving into it', (roster) => moveMembers(roster, '8', '7', ['zoe'], false)],
  ])('stands in the way of %s', (_, rule) =>
    expect(() => rule(after(archive7))).toThrow(refusal('group-archived')),
  );
});

describe('the price plan', () => {
  const plan = { name: 'Small', maxPeople: 4, maxGroups: 4 };
  const addAnn = (roster) => addPerson(roster, 'ann', details('Ann'));

  it('does not count the archived, and limits restoring', () => {
    const freed = after(archive7);
    expect(() => refuseRosterBeyond(plan, freed, [...addAnn(freed), ...group('new')])).not.toThrow();
    for (const full of [after(archive7, addAnn), after(archive7, () => group('new'))])
      expect(() => refuseRosterBeyond(plan, full, restoreGroups(full, ['7']))).toThrow(refusal('plan-limit'));
  });

  it('gains no room when an archived person is deleted', () => {
    const full = after(archiveLeo, addAnn, () => [personDeleted('leo')]);
    expect(() => refuseRosterBeyond(plan, full, [added('bob')])).toThrow(refusal('plan-limit'));
  });
});

describe('a new year', () => {
  const newYear = (classes) => (roster) =>
    startNewYear(roster, { version: listClasses(roster).version, classes });
  const allUp = [
    { groupId: '7', moveToGroupId: '8' },
    { groupId: '8', moveToGroupId: '9' },
    { groupId: '9', archivePeople: true },
  ];

  it.each([allUp, allUp.toReversed()].map((one) => [one]))(
    'moves each class once, in whatever order they are listed',
    (classes) => {
      const roster = after(newYear(classes));
      expect(classesOf(roster)).toEqual({ 7: '', 8: 'leo,mia', 9: 'zoe', club: 'leo' });
      expect(archivedOf(roster)).toEqual(['tom']);
      expect([...roster.groups.get('8').formerMembers.keys()]).toEqual(['zoe']);
    },
  );

  it('renames and archives, and spares whoever is still in a class', () => {
    const roster = after(
      newYear([
        { groupId: '8', name: 'Year 9' },
        { groupId: '7', archive: true, archivePeople: true },
      ]),
    );
    expect(listClasses(roster).classes.map(({ name }) => name)).toEqual(['9', 'club', 'Year 9']);
    expect(archivedOf(roster)).toEqual(['mia']);
    expect(roster.groups.get('7').members.size).toBe(2);
  });

  it('is refused from a second tab', () => {
    const request = { version: listClasses(after()).version, classes: allUp };
    expect(() => startNewYear(after(newYear(allUp)), request)).toThrow(refusal('roster-changed'));
  });

  it.each([
    ['7 is listed twice', [{ groupId: '7' }, { groupId: '7' }]],
    ['Choose another group', [{ groupId: '7', moveToGroupId: '7' }]],
    ['both moved and archived', [{ groupId: '7', moveToGroupId: '8', archivePeople: true }]],
    ['since that is being archived', [allUp[0], { groupId: '8', archive: true }]],
  ])('says "%s"', (message, classes) => expect(() => after(newYear(classes))).toThrow(message));
});
