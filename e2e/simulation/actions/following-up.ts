import { apiCommands } from '@chalkpost/command-api';
import { DAY, HOUR } from '../world/time';
import { iso } from './homework';

export function followUpActions({ teacher, chance, now, text, any }) {
  const recent = teacher.sendings
    .flatMap(({ works }) => works)
    .filter(({ person, dueAt }) => !person.deleted && now < dueAt + 5 * DAY);
  const later = ({ dueAt }) => Math.max(now, dueAt) + chance.between(5, 80) * HOUR;
  const isOpen = ({ state }) => state === 'open';

  /** Work whose mail is on its way is the likeliest to show a fault. */
  const on = (Command, fits, plan) => () => {
    const fitting = recent.filter(fits);
    const work = any(fitting.filter(({ attempt, failingSince }) => attempt || failingSince)) ?? any(fitting);
    if (!work) return undefined;
    const { input, done } = plan(work);
    const { id } = work.sending;
    return { Command, input: { id, instanceId: id, personId: work.person.id, ...input }, done, work };
  };

  return {
    handIn: on(
      apiCommands.SendWork,
      (work) => isOpen(work) && work.hasLink,
      (work) => ({
        input: { fields: new Map([['answer', text(`Answer of ${work.person.name}`)]]), added: [] },
        done() {
          work.close('submitted');
          delete work.mail.feedback;
          work.lost.delete('feedback');
        },
      }),
    ),
    review: on(
      apiCommands.Review,
      ({ state }) => state === 'submitted',
      (work) => {
        const dueAt = chance.of(0.4) ? later(work) : undefined;
        return {
          input: {
            feedback: text(`Feedback for ${work.person.name}`),
            score: chance.pick([null, 0, 0.1, 7.5, 10]),
            redo: Boolean(dueAt),
            dueDate: dueAt && iso(dueAt),
          },
          done() {
            Object.assign(work, dueAt ? { state: 'open', dueAt, grantedAt: dueAt } : { state: 'done' });
            work.owe('feedback');
            // The link that they had ended if their address changed while the work was in.
            if (dueAt && work.person.email !== work.mailedTo) work.sendAgain(false);
          },
        };
      },
    ),
    markDone: on(apiCommands.MarkDone, isOpen, (work) => ({ done: () => work.close('done') })),
    remind: on(apiCommands.Remind, isOpen, (work) => ({ done: () => work.owe('reminder', work.delivered) })),
    resend: on(apiCommands.Resend, isOpen, (work) => ({ done: () => work.sendAgain(true) })),
    extend: on(apiCommands.Extend, isOpen, (work) => {
      const dueAt = later(work);
      return {
        input: { dueDate: iso(dueAt) },
        done: () => Object.assign(work, { grantedAt: dueAt }).extendTo(dueAt),
      };
    }),
    // Letting the last one off would cancel the whole instance.
    letOff: on(
      apiCommands.CancelRecipient,
      (work) =>
        isOpen(work) &&
        work.sending.works.some((other) => other !== work && isOpen(other) && !other.joinedLate),
      (work) => {
        const notify = chance.of(0.6);
        return { input: { notify }, done: () => work.cancel(notify) };
      },
    ),
  };
}
