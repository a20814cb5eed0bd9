import { apiCommands } from '@chalkpost/command-api';
import { demand } from '../model/violation';
import { rosterActions } from './roster';

const membersOf = (group) => [...group.members].filter(({ deleted }) => !deleted);

/** A class list is a group's members with some changes made, and must mean what those changes mean by hand. */
export function importActions(tools) {
  const { teacher, chance, any } = tools;

  function importing(group, rows, sendOpenHomework) {
    const text = ['Name,Email', ...rows.map(({ name, email }) => `${name},${email}`)].join('\n');
    const file = Object.assign(Buffer.from(text), { toJSON: () => text });
    const options = { mode: 'sync', groupId: group.id, sendOpenHomework };
    return { Command: apiCommands.ImportPeople, input: { file, options } };
  }

  /** The action of that name, on this group and on one of these people. */
  function byHand(name, group, people) {
    const narrowed = (things) =>
      things.includes(group) ? group : any(things.filter((one) => people.includes(one)));
    return chance.of(0.5) ? rosterActions({ ...tools, any: narrowed })[name]() : undefined;
  }

  return {
    importList() {
      const group = any(teacher.groups);
      if (!group) return undefined;
      const leaving = byHand('leave', group, membersOf(group));
      const staying = membersOf(group).filter(({ id }) => id !== leaving?.input.personId);
      const readdressing = byHand('readdress', group, staying);
      const adding = byHand('addPerson', group, []);
      const joining = adding ? undefined : byHand('join', group, teacher.people);

      const rows = [...staying, ...teacher.people.filter(({ id }) => id === joining?.input.personId)].map(
        ({ id, name, email }) => ({
          name,
          email: id === readdressing?.input.id ? readdressing.input.email : email,
        }),
      );
      if (adding) rows.push({ name: adding.input.fullName, email: adding.input.email });
      if (rows.length === 0) return undefined;

      const done = (_, { report }) => {
        demand(report.people.length === rows.length, 'An import left somebody out');
        for (const change of [readdressing, joining, leaving]) change?.done();
        adding?.done(report.people.at(-1).personId);
        teacher.importedGroup = group;
      };
      const sendOpenHomework = (adding ?? joining)?.input.sendOpenHomework;
      return { ...importing(group, rows, sendOpenHomework), done, room: adding?.room };
    },

    /** The very same file, unless the group has changed since. */
    importAgain() {
      const group = teacher.importedGroup;
      if (!group || group.deleted || membersOf(group).length === 0) return undefined;
      const done = (_, { report: { people, updated, left, similar, newMemberships } }) =>
        demand(
          people.every(({ known }) => known) &&
            updated.length + left.length + similar.length + newMemberships === 0,
          'A repeated import changed something',
        );
      return { ...importing(group, membersOf(group), true), done };
    },
  };
}
