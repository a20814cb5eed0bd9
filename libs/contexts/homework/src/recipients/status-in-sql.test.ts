// Lists filter, sort and count in SQL, which cannot call the rules. This holds that SQL, and the rows under it, to them.
import { accountsContext } from '@chalkpost/accounts';
import { isActive, isUndelivered, isUnreached, lacksFeedback } from '@chalkpost/contract';
import { projecting, storyDatabase, uuidOf } from '@chalkpost/projections/test-kit';
import { mergedId, rosterContext } from '@chalkpost/roster';
import { DAY, ownerAccess, toIso } from '@chalkpost/rules';
import fc from 'fast-check';
import { audienceOf } from '../assigning/audience.rules';
import { homeworkContext } from '../context';
import { getGradebook } from '../gradebook/gradebook-queries';
import { getGroup } from '../groups/group-queries';
import { isHeld, isHeldUnsent } from '../holds/hold.rules';
import { getInsights } from '../insights/insight-queries';
import { allowedForInstance, allowedForRecipient } from '../instances/allowed-actions.rules';
import { listInstances } from '../instances/instance-queries';
import { settledDelivery, takesMail } from '../mail/mail.rules';
import { findOpenWork } from '../people/open-work';
import { getPerson } from '../people/person-queries';
import { nextReminder } from '../reminders/reminder-schedule.rules';
import { countRecipients } from './counts.rules';
import { day, play, stories } from './random-story.test-kit';
import { findRecipients, listOwed, listRecipients } from './recipient-queries';
import { instanceStatus, MISSED_AFTER, recipientStatus, shownDelivery } from './status.rules';

const project = projecting(
  [accountsContext, rosterContext, homeworkContext].flatMap(({ projections }) => projections),
);
const opened = {
  type: 'AccountOpened',
  stream: 'account-teacher',
  data: { timeZone: 'UTC' },
  text: { fullName: 'Ada', email: 'ada@school.example' },
};
const access = ownerAccess(uuidOf('teacher'));

const boundaries = [-DAY, 0, MISSED_AFTER].flatMap((offset) => [-1, 0, 1].map((ms) => day(0) + offset + ms));
const all = { limit: 100 };

/** What the rules say of each instance and each recipient at one time. */
function byTheRules({ instances, roster }, now) {
  const sent = [...instances].map(([id, instance]) => {
    const recipients = [...instance.recipients].map(([personId, recipient]) => ({
      ...recipient,
      key: `${id} ${personId}`,
      instanceId: id,
      personId,
      terms: instance.terms,
      maxScore: instance.scheme?.maxScore ?? null,
      status: recipientStatus(recipient, now),
      held: isHeld(recipient),
      feedbackFault: recipient.feedbackFailed,
      takesMail: takesMail(roster, personId),
      hasHandIn: recipient.handIn !== undefined,
      instanceCanceled: instance.canceled,
    }));
    const waiting = !instance.fixed && !instance.canceled;
    const audience = waiting ? audienceOf(instance.terms, roster) : [];
    return {
      ...instance,
      id,
      recipients,
      waiting,
      audience,
      status: instanceStatus(recipients, instance.canceled, now),
    };
  });
  return { instances: sent, recipients: sent.flatMap(({ recipients }) => recipients) };
}

/** A group's part of an instance is the work of everyone who has been a member since the instance was sent. */
function partsOf(groupId, instances, { rosters, roster }, now) {
  return instances
    .filter(({ terms }) => terms.groupIds.includes(groupId))
    .map((instance) => {
      const members = rosters
        .filter(({ revision }) => revision >= instance.fixed?.rosterRevision)
        .flatMap(({ groups, people }) =>
          [...groups.get(groupId).members.keys()].filter((id) => people.has(id)),
        )
        .map((id) => mergedId(roster, id));
      const recipients = instance.recipients.filter(({ personId }) => members.includes(personId));
      return { ...instance, recipients, status: instanceStatus(recipients, !instance.waiting, now) };
    });
}

const keyed = (items, key, value) => Object.fromEntries(items.map((item) => [key(item), value(item)]));
const keyOf = ({ instanceId, personId }) => `${instanceId} ${personId}`;
const idsOf = (items) => items.map(({ id }) => id).sort();
const keysOf = (items) => items.map(keyOf).sort();
const withStatus = (items, ...statuses) => items.filter(({ status }) => statuses.includes(status));
const dateOf = (time) => (time === undefined ? null : new Date(time));

function rowOf(recipient, { roster }, now) {
  const { status, held, handIn, review, personId, terms, dueAt } = recipient;
  const delivery = settledDelivery(recipient, !roster.people.has(personId));
  return {
    status,
    held,
    dueDate: dateOf(dueAt),
    delivery: shownDelivery(
      { ...recipient, delivery },
      roster.people.get(personId)?.unsubscribed.student ?? false,
    ),
    submittedAt: dateOf(handIn?.submittedAt),
    late: handIn?.late ?? false,
    onTimeAt: dateOf(handIn?.onTimeAt),
    feedback: review?.feedback ?? null,
    score: review?.score ?? null,
    reviewedAt: dateOf(review?.at),
    redo: review?.redo ?? false,
    feedbackFault: recipient.feedbackFailed ? expect.any(String) : null,
    nextReminderAt: dateOf(recipient.takesMail ? nextReminder(terms, recipient, now)?.at : undefined),
    allowedActions: allowedForRecipient(recipient, now),
  };
}

function summaryOf(instance, now) {
  const { status, recipients, audience, terms } = instance;
  const heldCount = isHeldUnsent(instance) ? audience.length : recipients.filter(({ held }) => held).length;
  const facts = {
    scheduled: terms.scheduledSendDate !== null,
    dueAt: Date.parse(terms.dueDate),
    held: heldCount > 0,
  };
  return {
    status,
    heldCount,
    recipientCount: audience.length + recipients.length,
    ...countRecipients(recipients, now),
    allowedActions: allowedForInstance({ ...instance, ...facts }, now),
  };
}

function totalsOf(recipients, now) {
  const { assignedCount, submittedCount, lateCount } = countRecipients(recipients, now);
  const counted = recipients.filter(({ status }) => status !== 'canceled');
  const scores = counted.flatMap(({ review }) => review?.score ?? []);
  const scaled = counted.filter(({ review, maxScore }) => maxScore && (review?.score ?? null) !== null);
  const points = scaled.reduce((sum, { review }) => sum + review.score, 0);
  const maxPoints = scaled.reduce((sum, { maxScore }) => sum + maxScore, 0);
  return {
    points,
    maxPoints,
    percent: maxPoints > 0 ? Math.round((10_000 * points) / maxPoints) / 100 : null,
    assigned: assignedCount,
    completed: submittedCount,
    late: withStatus(recipients, 'submitted', 'done').filter(({ handIn }) => handIn?.late).length,
    missing: lateCount,
    averageScore:
      scores.length > 0 ? Math.round((100 * scores.reduce((a, b) => a + b)) / scores.length) / 100 : null,
  };
}

function needing(now) {
  const isRecent = (time) => now < time + MISSED_AFTER;
  return {
    late: ({ status }) => status === 'overdue',
    review: ({ status }) => status === 'submitted',
    undelivered: (recipient) =>
      (isUndelivered(recipient) && isRecent(recipient.dueAt)) ||
      (lacksFeedback(recipient) && isRecent(recipient.review?.at)),
  };
}

const checks = {
  async 'rows of recipients'({ db, workspace, instances, recipients, now }) {
    const rows = [];
    for (const id of workspace.personIds)
      rows.push(...(await findRecipients(db, access, id, idsOf(instances), now)));
    expect(keysOf(rows)).toEqual(keysOf(recipients));
    expect(keyed(rows, keyOf, (row) => row)).toMatchObject(
      keyed(recipients, keyOf, (each) => rowOf(each, workspace, now)),
    );
  },

  async 'instances, sorted by status'({ db, instances, now }) {
    const { items } = await listInstances(db, access, { ...all, sort: 'status', direction: 'asc' }, now);
    const ranks = { overdue: 1, due: 2, sent: 3, pending: 4, missed: 5, completed: 6, canceled: 6 };
    // Instances of one rank keep the order in which they were created.
    const sorted = instances.toSorted((a, b) => ranks[a.status] - ranks[b.status]);
    expect(items).toMatchObject(sorted.map((instance) => ({ id: instance.id, ...summaryOf(instance, now) })));
  },

  async 'filters of instances'({ db, instances, now }) {
    const listed = async (filter) =>
      idsOf((await listInstances(db, access, { ...all, ...filter }, now)).items);
    expect(await listed({ active: true })).toEqual(idsOf(instances.filter(isActive)));
    for (const [needs, matches] of Object.entries(needing(now)))
      expect([needs, await listed({ needs })]).toEqual([
        needs,
        idsOf(instances.filter(({ recipients }) => recipients.some(matches))),
      ]);
  },

  async 'owed and missed work'({ db, recipients, now }) {
    const listed = async (missed) => keysOf((await listOwed(db, access, { ...all, missed }, now)).items);
    expect(await listed(false)).toEqual(
      keysOf(recipients.filter((each) => each.expectsWork && isActive(each))),
    );
    expect(await listed(true)).toEqual(keysOf(withStatus(recipients, 'missed')));
  },

  async people({ db, workspace, instances, recipients, now }) {
    for (const id of workspace.roster.people.keys()) {
      const theirs = recipients.filter(({ personId }) => personId === id);
      const scheduled = instances.filter(({ audience }) => audience.includes(id)).length;
      expect(await getPerson(db, access, id, now)).toMatchObject({
        assignmentCount: countRecipients(theirs, now).assignedCount + scheduled,
        activeCount: theirs.filter(isActive).length + scheduled,
        doneCount: withStatus(theirs, 'submitted', 'done').length,
        missedCount: withStatus(theirs, 'missed').length,
      });
      const open = theirs.filter(
        ({ progress, expectsWork, dueAt }) => progress === 'open' && (expectsWork || now <= dueAt),
      );
      const statuses = (work) =>
        keyed(
          work,
          ({ instanceId }) => instanceId,
          ({ status }) => status,
        );
      expect(statuses(await findOpenWork(db, access, id, now))).toEqual(statuses(open));
    }
  },

  async groups({ db, workspace, instances, now }) {
    for (const id of workspace.groupIds) {
      const parts = partsOf(id, instances, workspace, now);
      expect(await getGroup(db, access, id, now)).toMatchObject({
        assignmentCount: parts.length - withStatus(parts, 'canceled').length,
        activeCount: parts.filter(isActive).length,
        doneCount: withStatus(parts, 'completed').length,
        missedCount: withStatus(parts, 'missed').length,
      });
    }
  },

  async insights({ db, recipients, now }) {
    const due = recipients.filter(({ expectsWork, dueAt }) => expectsWork && dueAt < now);
    const closed = withStatus(due, 'submitted', 'done');
    expect((await getInsights(db, access, { weeks: 4 }, now)).total).toMatchObject({
      onTime: closed.filter(({ handIn }) => handIn && !handIn.late).length,
      late: closed.filter(({ handIn }) => handIn?.late).length,
      tickedOff: closed.filter(({ handIn }) => !handIn).length,
      missing: withStatus(due, 'overdue', 'missed').length,
    });
  },

  async gradebooks({ db, workspace, instances, now }) {
    const [groupId] = workspace.groupIds;
    for (const [filter, shown] of [
      [{}, instances],
      [{ groupId }, partsOf(groupId, instances, workspace, now)],
    ]) {
      const { homework, items } = await getGradebook(
        db,
        access,
        { ...all, ...filter, homeworkLimit: 50 },
        now,
      );
      const isListed = ({ personId, status }) =>
        status !== 'canceled' && workspace.roster.people.has(personId);
      const columns = shown.filter(({ recipients }) => recipients.some(isListed));
      expect(
        keyed(
          homework,
          ({ instanceId }) => instanceId,
          ({ totals }) => totals,
        ),
      ).toEqual(
        keyed(
          columns,
          ({ id }) => id,
          ({ recipients }) => totalsOf(recipients, now),
        ),
      );
      const work = shown.flatMap(({ recipients }) => recipients);
      expect(items.map(({ personId }) => personId)).toEqual(
        expect.arrayContaining(work.filter(isListed).map(({ personId }) => personId)),
      );
      for (const { personId, totals } of items)
        expect(totals).toEqual(
          totalsOf(
            work.filter((each) => each.personId === personId),
            now,
          ),
        );
    }
  },
};

async function checkUndelivered({ db, instances, now }) {
  for (const { id: instanceId, recipients } of instances) {
    const { items } = await listRecipients(db, access, { ...all, instanceId, undelivered: true }, now);
    expect(keysOf(items)).toEqual(keysOf(recipients.filter(isUnreached)));
  }
}

async function expectAgreement(story, times) {
  const workspace = play(story);
  await project(opened, workspace.events);
  const db = await storyDatabase();
  // This filter does not depend on the time.
  await checkUndelivered({ db, now: workspace.now, ...byTheRules(workspace, workspace.now) });
  for (const now of times) {
    const expected = byTheRules(workspace, now);
    for (const [name, check] of Object.entries(checks))
      await check({ db, workspace, now, ...expected }).catch((cause) => {
        throw new Error(`SQL and the rules disagree on ${name} at ${toIso(now)}`, { cause });
      });
  }
}

describe('the read tables and their queries agree with the rules', () => {
  it('in random stories, at each boundary of a status', async () => {
    const property = fc.asyncProperty(stories, (story) => expectAgreement(story, boundaries));
    // Each run makes hundreds of queries, so shrinking would take minutes.
    await fc.assert(property, { seed: 1, numRuns: 3, endOnFailure: true });
  });

  it('when a duplicate is merged while a resend of their closed work is queued', async () => {
    const step = (action) => ({ action, instance: 1, person: 0, n: 0 });
    const story = {
      assigned: [{ type: 'text', to: [], person: 0, dueDay: 0, sendDay: null }],
      days: [['mailed', 'handedIn', 'resent'].map(step)],
      removals: [step('merged')],
    };
    await expectAgreement(story, [day(0)]);
  });
});
