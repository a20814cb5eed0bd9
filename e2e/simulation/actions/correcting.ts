import { apiCommands } from '@chalkpost/command-api';
import { DAY, HOUR } from '../world/time';
import { iso } from './homework';

export function correctingActions({ teacher, chance, now, text, any }) {
  return {
    correct() {
      const sending = any(
        teacher.sendings.filter(
          ({ state, runId, sendAt, dueAt }) =>
            now < dueAt + 3 * DAY && (state === 'left' || (state === 'waiting' && !runId && now < sendAt)),
        ),
      );
      if (!sending) return undefined;
      const [renames, moves] = chance.pick([
        [true, false],
        [false, true],
        [true, true],
      ]);
      const title = renames ? text('Title') : undefined;
      const dueAt = moves ? Math.max(now, sending.sendAt) + chance.between(10, 200) * HOUR : undefined;
      const notify = chance.of(0.7);
      const done = () => {
        if (title) sending.sentTitle = title;
        for (const work of sending.works) {
          const hasMoved = moves && move(work, sending.dueAt, dueAt);
          if (notify && (title || (hasMoved && (work.state === 'open' || work.withdrawn))))
            work.owe('correction', work.delivered && work.state !== 'canceled' && !work.hasLeft);
        }
        if (moves) sending.dueAt = dueAt;
      };
      const input = { id: sending.id, title, dueDate: dueAt && iso(dueAt), notify };
      return { Command: apiCommands.CorrectInstance, input, done };
    },
  };
}

/** Nobody loses time that they alone were given. */
function move(work, from, to) {
  const before = work.dueAt;
  work.dueAt = to > from ? Math.max(before, to) : Math.min(before, Math.max(to, work.grantedAt ?? 0));
  if (work.dueAt < before) work.relax('extension');
  return work.dueAt !== before;
}
