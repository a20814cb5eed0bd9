import { apiCommands } from '@chalkpost/command-api';

/**
 * To the model, whoever is archived is as good as deleted: they get no mail, and count towards no limit. The difference
 * is that work which was overdue may stay open. Nothing is restored.
 */
export function archiveActions({ teacher, now, any }) {
  const archive = (people, groups) => {
    for (const one of [...people, ...groups]) Object.assign(one, { deleted: true, archived: true });
    for (const sending of teacher.sendings) {
      for (const work of sending.works)
        if (work.state === 'open' && !sending.audience.includes(work.person))
          work.archivedWhen = { now, dueAt: work.dueAt };
      sending.withdrawFromThoseGone();
    }
  };

  return {
    archivePerson() {
      const person = any(teacher.people);
      const input = { personIds: [person?.id] };
      return person && { Command: apiCommands.ArchivePeople, input, done: () => archive([person], []) };
    },
    archiveGroup() {
      const current = teacher.groups.filter(({ deleted }) => !deleted);
      const isOnlyIn = (group) => (person) =>
        current.every((other) => other === group || !other.members.has(person));
      // The model has no rules for the mail of a member who stays.
      const group = any(current.filter((one) => [...one.members].every(isOnlyIn(one))));
      if (!group) return undefined;
      const input = { groupIds: [group.id], archivePeople: true };
      return { Command: apiCommands.ArchiveGroups, input, done: () => archive([...group.members], [group]) };
    },
  };
}
