import { apiCommands } from '@chalkpost/command-api';
import { Fields } from '@chalkpost/homework';
import { meanings } from '../model/worksheet';
import { DAY, HOUR } from '../world/time';
import { photoOf } from './annotating';
import { iso } from './homework';

export function followUpActions({ teacher, chance, files, now, text, any }) {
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

  /** Few answers are possible, so many are equal. The choice is never left blank, since something must be handed in. */
  const fillIn = (ownWords) => {
    const oneOf = (id, ...others) => chance.pick([...Object.keys(meanings[id]), ...others]);
    return {
      number: oneOf('number'),
      word: oneOf('word', ''),
      pick: oneOf('pick'),
      why: oneOf('why', '', ownWords),
    };
  };

  return {
    handIn: on(
      apiCommands.SendWork,
      (work) => isOpen(work) && work.hasLink,
      (work) => {
        const ownWords = text(`Answer of ${work.person.name}`);
        const typed = work.sending.assignment.questions && fillIn(ownWords);
        const fields = new Fields();
        if (typed) for (const [id, value] of Object.entries(typed)) fields.append(`q-${id}`, value);
        else fields.append('answer', ownWords);
        const photo = !typed && !work.photoId && chance.of(0.7) && photoOf(work, { files, chance });
        return {
          input: { fields, added: photo ? [photo.file] : [] },
          done() {
            work.takeBack();
            if (photo) work.photoId = photo.store();
            if (typed) work.sending.marking.handIn(work, typed);
          },
        };
      },
    ),
    review: on(
      apiCommands.Review,
      ({ state }) => state === 'submitted',
      (work) => {
        const dueAt = chance.of(0.4) ? later(work) : undefined;
        const review = {
          feedback: text(`Feedback for ${work.person.name}`),
          // No marks add up to 8.25. A score that only repeated their sum would go on following them.
          score: chance.pick(
            work.answers ? [undefined, undefined, undefined, 8.25] : [null, 0, 0.1, 7.5, 10],
          ),
          redo: Boolean(dueAt),
        };
        return {
          input: { ...review, dueDate: dueAt && iso(dueAt) },
          done() {
            Object.assign(work, dueAt ? { state: 'open', dueAt, grantedAt: dueAt } : { state: 'done' });
            work.sending.marking.review(work, review);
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
