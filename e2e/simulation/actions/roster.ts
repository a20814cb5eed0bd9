import { apiCommands } from '@chalkpost/command-api';
import { room } from '../model/limits';

const DAY = 86_400_000;

/**
 * Each action chooses a command, or nothing if it has no subject. `done` is what the command means in the
 * model, once it has been acknowledged.
 */
export function rosterActions({ teacher, chance, now, text, any }) {
  const address = () => `${chance.of(0.1) ? 'nobody' : 'pupil'}${text('')}@home.example`;
  const worksOf = (person) => teacher.sendings.flatMap((sending) => sending.workOf(person) ?? []);
  const withdraw = () => teacher.sendings.forEach((sending) => sending.withdrawFromThoseGone());
  const putIn = (group, person, sendOpenHomework) => {
    group.members.add(person);
    for (const sending of teacher.sendings.filter(({ groups }) => groups.includes(group))) {
      sending.restore(person);
      if (sendOpenHomework) sending.offer(person, now);
    }
  };
  const takeOut = (group, person) => {
    group.members.delete(person);
    (group.formerMembers ??= new Set()).add(person);
    for (const work of worksOf(person)) if (work.joinedLate) work.relax('homework');
  };
  /** They have an assignment of the group's in another instance. How far the projector is decides whether they get both. */
  const isSetTwice = (group, person) => {
    const theirs = teacher.sendings.filter(({ groups }) => groups.includes(group));
    return worksOf(person).some(
      ({ sending }) =>
        !theirs.includes(sending) && theirs.some(({ assignment }) => assignment === sending.assignment),
    );
  };
  const adding = (group, person) => {
    if (!group || !person) return undefined;
    const sendOpenHomework = chance.of(0.7) && !isSetTwice(group, person);
    const input = { groupId: group.id, personId: person.id, sendOpenHomework };
    return { Command: apiCommands.AddMember, input, done: () => putIn(group, person, sendOpenHomework) };
  };
  const remove = (Command, erased) => () => {
    const person = any(teacher.people);
    const done = () => {
      Object.assign(person, { deleted: true, erased });
      withdraw();
    };
    return person && { Command, input: { id: person.id }, done };
  };
  const subscribe = (person, now) => {
    if (!person.unsubscribed) return;
    person.unsubscribed = false;
    for (const work of worksOf(person)) {
      // What fell due meanwhile was withheld, and only homework that is not yet due is made up for.
      const stillOwed = work.mail.homework === 'owed' && work.state === 'open' && work.dueAt > now + 4 * DAY;
      work.relax(...Object.keys(work.mail).filter((kind) => kind !== 'homework' || !stillOwed));
      work.toldAt = now;
    }
  };

  return {
    addPerson() {
      const [name, email, group] = [text('Pupil'), address(), any(teacher.groups)];
      const done = (id) => {
        teacher.people.push({ id, name, email });
        group?.members.add(teacher.people.at(-1));
      };
      const input = { fullName: name, email, groupIds: group ? [group.id] : [] };
      return { Command: apiCommands.AddPerson, input, done, room: room.people(teacher, now), isOwn: !group };
    },
    readdress() {
      const [person, email] = [any(teacher.people), address()];
      const done = () => {
        person.email = email;
        subscribe(person, now);
        for (const work of worksOf(person)) work.readdress(now);
      };
      return person && { Command: apiCommands.UpdatePerson, input: { id: person.id, email }, done };
    },
    deletePerson: remove(apiCommands.DeletePerson, false),
    erasePerson: remove(apiCommands.ErasePerson, true),
    toggleSubscription() {
      const person = any(teacher.people.filter(({ unsubscribed }) => unsubscribed)) ?? any(teacher.people);
      const subscribed = Boolean(person?.unsubscribed);
      const done = () => (subscribed ? subscribe(person, now) : (person.unsubscribed = true));
      return (
        person && {
          Command: apiCommands.SetSubscribed,
          input: { personId: person.id, reader: 'student', subscribed },
          done,
        }
      );
    },
    addGroup() {
      const members = teacher.people.filter(({ deleted }) => !deleted && chance.of(0.5));
      const done = (id) => teacher.groups.push({ id, members: new Set(members) });
      const input = { name: text('Group'), memberIds: members.map(({ id }) => id) };
      return {
        Command: apiCommands.CreateGroup,
        input,
        done,
        room: room.groups(teacher, now),
        isOwn: members.length === 0,
      };
    },
    deleteGroup() {
      const group = any(teacher.groups);
      const done = () => {
        group.deleted = true;
        // A new member's homework may not have been admitted yet.
        for (const work of teacher.sendings.flatMap(({ works }) => works))
          if (work.joinedLate) work.relax('homework');
      };
      return group && { Command: apiCommands.DeleteGroup, input: { id: group.id }, done };
    },
    join() {
      const group = any(teacher.groups);
      return adding(group, any(teacher.people.filter((one) => !group?.members.has(one))));
    },
    rejoin() {
      const gone = (group) => [...(group.formerMembers ?? [])].filter((one) => !group.members.has(one));
      const group = any(teacher.groups.filter((one) => gone(one).length > 0));
      return group && adding(group, any(gone(group)));
    },
    leave() {
      const group = any(teacher.groups);
      const person = any([...(group?.members ?? [])]);
      const done = () => {
        takeOut(group, person);
        withdraw();
      };
      return (
        person && {
          Command: apiCommands.RemoveMember,
          input: { groupId: group.id, personId: person.id },
          done,
        }
      );
    },
    move() {
      const from = any(teacher.groups);
      const to = any(teacher.groups.filter((group) => group !== from));
      if (!to) return undefined;
      const movers = [...from.members].filter(
        (one) => !one.deleted && !isSetTwice(to, one) && chance.of(0.6),
      );
      const sendOpenHomework = chance.of(0.7);
      const done = () => {
        for (const person of movers) {
          if (!to.members.has(person)) putIn(to, person, sendOpenHomework);
          takeOut(from, person);
        }
        withdraw();
      };
      const input = {
        groupId: from.id,
        toGroupId: to.id,
        personIds: movers.map(({ id }) => id),
        sendOpenHomework,
      };
      return movers.length > 0 ? { Command: apiCommands.MoveMembers, input, done } : undefined;
    },
  };
}
