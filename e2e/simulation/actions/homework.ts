import { apiCommands } from '@chalkpost/command-api';
import { stepInstanceId } from '@chalkpost/schedules';
import { DateTime } from 'luxon';
import { room } from '../model/limits';
import { Sending } from '../model/sending';
import { worksheetWith } from '../model/worksheet';
import { DAY, HOUR, MINUTE } from '../world/time';

export const iso = (time) => new Date(time).toISOString();

export function homeworkActions({ teacher, chance, now, text, any }) {
  const content = () => ({
    title: text('Title'),
    instructions: text('Do'),
    ...(chance.of(0.5) ? worksheetWith(text('Secret')) : { type: chance.of(0.2) ? 'none' : 'text' }),
    holdMarks: chance.of(0.3),
  });

  /** A run is for one person or for groups. Other homework may go to several chosen people. */
  function terms(canChoose = false) {
    const groups = [...new Set([any(teacher.groups), chance.of(0.3) && any(teacher.groups)])].filter(Boolean);
    const person = groups.length === 0 || chance.of(0.3) ? any(teacher.people) : undefined;
    const [reminded, every] = [chance.of(0.8), chance.pick([1, 2, 3, 7])];
    const others = person && canChoose && chance.of(0.6) ? [any(teacher.people), any(teacher.people)] : [];
    const chosen = person ? [person, ...others] : [];
    const named = others.length > 0 ? { personIds: chosen.map(({ id }) => id) } : { personId: person?.id };
    const audience = person ? named : { groupIds: groups.map(({ id }) => id) };
    return {
      model: { teacher, chosen, groups: person ? [] : groups, reminded, every },
      input: { ...audience, remindersEnabled: reminded, reminderFrequencyDays: every },
      possible: Boolean(person) || groups.length > 0,
    };
  }

  const assign = (immediate) => () => {
    const { model, input, possible } = terms(true);
    const kept = chance.of(0.6) ? any(teacher.assignments) : undefined;
    const assignment = kept ?? content();
    const sendAt = immediate ? now : now + chance.between(1, 100) * chance.pick([MINUTE, HOUR]);
    const sending = new Sending({
      ...model,
      assignment,
      immediate,
      sendAt,
      // Some are due so soon that downtime, or a mail server that is away, holds them past it.
      dueAt: sendAt + chance.between(10, 200) * (chance.of(0.25) ? MINUTE : HOUR),
    });
    const done = (id) => {
      teacher.sendings.push(Object.assign(sending, { id }));
      if (immediate) sending.leave(now);
    };
    Object.assign(input, kept ? { assignmentId: kept.id } : { quick: assignment });
    Object.assign(input, {
      dueDate: iso(sending.dueAt),
      scheduledSendDate: immediate ? undefined : iso(sendAt),
    });
    return (
      possible && {
        Command: apiCommands.AssignHomework,
        input,
        done,
        room: room.sending(teacher, now, sending),
      }
    );
  };

  return {
    write() {
      const input = content();
      return {
        Command: apiCommands.CreateAssignment,
        input,
        done: (id) => teacher.assignments.push({ id, ...input }),
        isOwn: true,
      };
    },
    edit() {
      const [assignment, title] = [any(teacher.assignments), text('Title')];
      return (
        assignment && {
          Command: apiCommands.EditAssignment,
          input: { id: assignment.id, title },
          done: () => (assignment.title = title),
        }
      );
    },
    deleteAssignment() {
      const assignment = any(teacher.assignments);
      return (
        assignment && {
          Command: apiCommands.DeleteAssignment,
          input: { id: assignment.id },
          done: () => (assignment.deleted = true),
        }
      );
    },
    send: assign(true),
    schedule: assign(false),
    repeat() {
      const { model, input, possible } = terms();
      const assignment = any(teacher.assignments);
      const first = DateTime.fromMillis(now, { zone: teacher.zone })
        .plus({ days: chance.between(1, 7) })
        .startOf('day');
      const days = [0, 1, 2].map((weeks) => first.plus({ weeks }));
      const done = (runId) =>
        days.forEach((day, step) => {
          const sendAt = day.set({ hour: 9 }).toMillis();
          const dueAt = day.plus({ days: 5 }).set({ hour: 23, minute: 59, second: 59 }).toMillis();
          teacher.sendings.push(
            new Sending({
              ...model,
              id: stepInstanceId(runId, step),
              runId,
              step,
              assignment,
              sendAt,
              dueAt,
            }),
          );
        });
      const dates = {
        startDate: first.toISODate(),
        endDate: days[2].toISODate(),
        weekdays: [first.weekday],
        dueAfterDays: 5,
      };
      return (
        possible &&
        assignment && {
          Command: apiCommands.StartRepeat,
          input: { ...input, ...dates, assignmentId: assignment.id },
          done,
        }
      );
    },
    cancel() {
      const sending = any(
        teacher.sendings.filter(
          ({ state, runId, dueAt }) =>
            now < dueAt + 3 * DAY && (state === 'left' || (state === 'waiting' && !runId)),
        ),
      );
      const notify = chance.of(0.6);
      const done = () => {
        if (sending.canceled) return;
        sending.canceled = true;
        for (const work of sending.works) if (['open', 'canceled'].includes(work.state)) work.cancel(notify);
      };
      return sending && { Command: apiCommands.CancelInstance, input: { id: sending.id, notify }, done };
    },
    sendHeld() {
      const sending = any(
        teacher.sendings.filter(({ held, state, runId }) => held && state === 'waiting' && !runId),
      );
      const dueAt = now + chance.between(10, 200) * HOUR;
      const done = () => Object.assign(sending, { held: false, sendAt: now, dueAt });
      return (
        sending && { Command: apiCommands.SendHeld, input: { id: sending.id, dueDate: iso(dueAt) }, done }
      );
    },
    extendAll() {
      const sending = any(
        teacher.sendings.filter(({ state, dueAt }) => state === 'left' && now < dueAt + 3 * DAY),
      );
      const dueAt = Math.max(now, sending?.dueAt) + chance.between(5, 80) * HOUR;
      if (!sending) return undefined;
      // A late joiner may not be a recipient yet.
      const some = chance.of(0.3)
        ? sending.works.filter((work) => !work.joinedLate && chance.of(0.5))
        : undefined;
      const done = () => {
        if (!some) sending.dueAt = dueAt;
        for (const work of some ?? []) if (work.dueAt < dueAt) work.grantedAt = dueAt;
        for (const work of some ?? sending.works) work.extendTo(dueAt);
      };
      const input = { id: sending.id, dueDate: iso(dueAt), personIds: some?.map(({ person }) => person.id) };
      return { Command: apiCommands.ExtendAll, input, done };
    },
  };
}
