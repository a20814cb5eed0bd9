import { demand } from './violation';

const DAY = 86_400_000;

const plan = (id, maxPeople, maxGroups, maxAssignmentsPerMonth, maxMessagesPerMonth) => ({
  ...{ id, name: id, priceCents: 0, features: [] },
  ...{ maxPeople, maxGroups, maxAssignmentsPerMonth, maxMessagesPerMonth },
});

/** Small enough to be met in every term. */
export const plans = [plan('trial', 8, 3, 5, 16), plan('free', 7, 2, 4, 12)];

const monthOf = (time) => new Date(time).toISOString().slice(0, 7);
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);

/** Each of these answers with the least and the most that may have been used, the room asked for, and the limit. */
export const room = {
  people: (teacher, now) => [exactly(teacher.people, planOf(teacher, now).maxPeople)],
  groups: (teacher, now) => [exactly(teacher.groups, planOf(teacher, now).maxGroups)],

  /** What is scheduled counts whoever is in its groups, and a canceled one is given back a little later. */
  sending(teacher, now, sending) {
    const month = monthOf(sending.sendAt);
    const others = teacher.sendings.filter((other) => other !== sending);
    const sure = others.filter(
      (other) =>
        !other.runId &&
        monthOf(other.sendAt) === month &&
        (other.state === 'left' || (other.sendAt > now && other.canLeave)),
    );
    const possible = others.filter(({ runId, sendAt }) =>
      runId ? sendAt <= now && monthOf(sendAt + 3 * DAY) >= month : monthOf(sendAt) === month,
    );
    const { maxAssignmentsPerMonth, maxMessagesPerMonth } = planOf(teacher, now);
    return [
      { least: sure.length, most: possible.length, asked: 1, limit: maxAssignmentsPerMonth },
      {
        least: sum(sure, (other) =>
          other.immediate ? other.works.filter((work) => !work.joinedLate).length : 0,
        ),
        most: sum(possible, (other) => new Set(other.chosen).size || teacher.people.length),
        asked: sending.audience.length,
        limit: maxMessagesPerMonth,
      },
    ];
  },
};

/** Of commands given at once, each with its `room` as it was before, those that were accepted took room from the rest. */
export function judgeRace(race) {
  for (const one of race.filter(({ accepted, overLimit }) => accepted || overLimit)) {
    const winners = race.filter((other) => other !== one && other.accepted);
    const rooms = one.room.map((room, n) => {
      const taken = sum(winners, (winner) => winner.room[n].asked);
      return { ...room, least: room.least + taken, most: room.most + taken };
    });
    judgeRoom(rooms, one.accepted);
  }
}

export function judgeRoom(rooms, accepted) {
  const told = JSON.stringify(rooms);
  if (accepted)
    demand(
      rooms.every(({ least, asked, limit }) => least + asked <= limit),
      `A limit was passed: ${told}`,
    );
  else
    demand(
      rooms.some(({ most, asked, limit }) => most + asked > limit),
      `Refused within the limits: ${told}`,
    );
}

function planOf({ openedAt }, now) {
  return plans[now < openedAt + 14 * DAY ? 0 : 1];
}

function exactly(things, limit) {
  const count = things.filter(({ deleted }) => !deleted).length;
  return { least: count, most: count, asked: 1, limit };
}
