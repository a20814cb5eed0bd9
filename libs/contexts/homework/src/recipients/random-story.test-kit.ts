// Random histories of one workspace, made by running the real rules, so that every event is one that can be stored.
import { uuidOf } from '@chalkpost/projections/test-kit';
import {
  addMember,
  deletePerson,
  mergePeople,
  removeMember,
  rosterStream,
  setSubscribed,
  updatePerson,
} from '@chalkpost/roster/rules';
import { added, group } from '@chalkpost/roster/test-kit';
import { DAY, Refusal, toIso } from '@chalkpost/rules';
import fc from 'fast-check';
import { advance } from '../assigning/advance.rules';
import { assign } from '../assigning/assign.rules';
import { assignmentStream, createAssignment } from '../assignments/assignment.rules';
import { cancelInstance, cancelRecipient } from '../canceling/cancel.rules';
import { correct } from '../corrections/correct.rules';
import { extend, extendAll } from '../extensions/extend.rules';
import { handIn } from '../hand-ins/hand-in.rules';
import { cancelHeld, sendHeld } from '../holds/hold.rules';
import { content, DUE, work } from '../instances/instance-story.test-kit';
import { instanceStream } from '../instances/instance.rules';
import { recordBounce, recordDelay, recordMail } from '../mail/mail-outcomes.rules';
import { nextMail, resend, resendToAll } from '../mail/mail.rules';
import { remind } from '../reminders/remind.rules';
import { acceptReply, dismissReply, receiveReply } from '../replies/replies.rules';
import { markAllDone, markDone, reopen } from '../reviews/mark-done.rules';
import { review } from '../reviews/review.rules';

const INSTANCES = 24;
/** The others get only their first mail, since a long story seldom leaves work open with its first due date. */
const EVENTFUL = 12;

/** Everything happens a whole number of days from `DUE`, so that one instant is a boundary for many recipients. */
export const day = (days) => Date.parse(DUE) + days * DAY;
const days = [-4, -1, 0, 1, 3];
const dueDays = [0, 1, 13, 14, 15];

const pick = (choices, n) => choices[n % choices.length];
const newDue = (n) => ({ dueDate: toIso(day(pick(dueDays, n))) });
const fault = (kind) => ({ fault: kind, reply: `Refused: ${kind}` });

function mail({ instance, personId, roster, now }, result, reader = 'student') {
  const owed = nextMail(instance, personId, now, reader);
  const person = roster.people.get(personId);
  if (!owed || owed.at > now || !person) return [];
  const { kind, sequence } = owed;
  const mailing = {
    personId,
    reader,
    kind,
    sequence,
    linkGeneration: person.linkGeneration,
    asOf: instance.revision,
  };
  const outcome = person.unsubscribed[reader] ? fault('unsubscribed') : result;
  return recordMail(
    instance,
    { ...mailing, ...(reader === 'student' && { copied: true }) },
    'to@home.example',
    outcome,
  );
}

function bounce({ instance, personId, log, n }) {
  const sent = log.filter(({ type, data }) => type === 'EmailSent' && data.personId === personId);
  if (sent.length === 0) return [];
  return recordBounce(instance, pick(sent.reverse(), n % 3).data, fault(pick(['recipient', 'server'], n)));
}

function delay({ instance, personId, now }) {
  const owed = nextMail(instance, personId, now);
  return owed
    ? recordDelay(instance, { ...owed, personId, reader: 'student' }, 'to@home.example', fault('server'))
    : [];
}

function reply({ instance, personId, roster, now, n }) {
  const person = roster.people.get(personId);
  const text = { from: person?.details.email ?? '', subject: 'Re: Fractions', text: `${n}`, files: [] };
  const incoming = {
    id: `${instance.revision}`,
    personId,
    receivedAt: now,
    hasToken: true,
    failedDmarc: false,
  };
  return receiveReply(
    instance,
    { ...incoming, brings: pick(['files', 'files', 'text'], n), content: text },
    person,
  );
}

const onLastReply =
  (rule) =>
  ({ instance, personId }) =>
    rule(instance, personId, instance.recipients.get(personId).replies.at(-1)?.id);

const smtp = { transport: 'smtp' };

/** With their weights. */
const onRecipient = {
  mailed: [10, (at) => mail(at, smtp)],
  allMailed: [
    8,
    (at) => [...at.instance.recipients.keys()].flatMap((personId) => mail({ ...at, personId }, smtp)),
  ],
  copyMailed: [2, (at) => mail(at, pick([smtp, fault('recipient')], at.n), 'guardian')],
  keptInMailbox: [2, (at) => mail(at, { transport: 'mailbox' })],
  failed: [10, (at) => mail(at, fault(pick(['recipient', 'server', 'discarded'], at.n)))],
  delayed: [2, delay],
  bounced: [6, bounce],
  handedIn: [10, ({ instance, personId, now, n }) => handIn(instance, personId, work(`${n}`), now)],
  replied: [4, reply],
  replyAccepted: [2, onLastReply(acceptReply)],
  replyDismissed: [4, onLastReply(dismissReply)],
  reviewed: [5, (at) => review(at.instance, at.personId, { feedback: 'Good', score: (at.n % 20) / 2 }, at)],
  redo: [3, (at) => review(at.instance, at.personId, { redo: true, score: 1, ...newDue(at.n) }, at)],
  tickedOff: [2, ({ instance, personId }) => markDone(instance, personId)],
  reopened: [4, ({ instance, personId }) => reopen(instance, personId)],
  reminded: [3, ({ instance, personId, roster }) => remind(instance, roster, personId)],
  resent: [6, ({ instance, personId, roster }) => resend(instance, roster, personId)],
  extended: [3, (at) => extend(at.instance, at.personId, newDue(at.n), at)],
  excused: [2, ({ instance, personId, now }) => cancelRecipient(instance, personId, now, true)],
};

const onInstance = {
  allExtended: [1, (at) => extendAll(at.instance, newDue(at.n), at)],
  corrected: [2, (at) => correct(at.instance, { title: `${at.n}`, notify: true, ...newDue(at.n) }, at)],
  allResent: [1, ({ instance, roster, n }) => resendToAll(instance, roster, n % 2 === 0)],
  allTickedOff: [1, ({ instance }) => markAllDone(instance)],
  heldSent: [5, (at) => sendHeld(at.instance, newDue(at.n), at)],
  heldCanceled: [1, ({ instance }) => cancelHeld(instance)],
  canceled: [1, ({ instance, now }) => cancelInstance(instance, now, true)],
};

const onRoster = {
  left: [2, ({ roster, groupId, personId }) => removeMember(roster, groupId, personId)],
  joined: [3, ({ roster, groupId, personId }) => addMember(roster, groupId, personId, true)],
  subscribed: [2, ({ roster, personId, n }) => setSubscribed(roster, personId, 'student', n % 3 > 0)],
  readdressed: [
    1,
    ({ roster, personId, n }) => updatePerson(roster, personId, { email: `${n}@new.example` }),
  ],
};

/** These happen once, since they leave one person fewer. */
const removals = {
  merged: ({ roster, personId, otherId }) => mergePeople(roster, personId, otherId),
  deleted: ({ roster, personId }) => deletePerson(roster, personId),
};

const index = fc.noBias(fc.nat(999));
const weighted = Object.entries({ ...onRecipient, ...onInstance, ...onRoster }).flatMap(([name, [weight]]) =>
  Array(weight).fill(name),
);
const step = (actions) =>
  fc.record({
    action: fc.noBias(fc.constantFrom(...actions)),
    instance: fc.nat(EVENTFUL - 1),
    person: index,
    n: index,
  });

export const stories = fc.noBias(
  fc.record({
    assigned: fc.array(
      fc.record({
        type: fc.constantFrom('text', 'text', 'text', 'none'),
        to: fc.constantFrom([0], [1], [0, 1], [], []),
        person: index,
        firstMail: fc.array(fc.constantFrom('mailed', 'mailed', 'mailed', 'failed'), { maxLength: 5 }),
        dueDay: fc.constantFrom(0, 0, 0, 1, 14),
        sendDay: fc.constantFrom(null, null, null, null, -2, -0.5, 10),
      }),
      { minLength: INSTANCES, maxLength: INSTANCES },
    ),
    days: fc.array(fc.array(step(weighted), { minLength: 30, maxLength: 80, size: 'max' }), {
      minLength: days.length,
      maxLength: days.length,
    }),
    removals: fc.array(step(['merged', 'merged', 'deleted']), { maxLength: 2 }),
  }),
);

class Workspace {
  teacher = uuidOf('teacher');
  personIds = ['ana', 'ben', 'leo', 'mia', 'zoe'].map(uuidOf);
  groupIds = ['7a', '7b'].map(uuidOf);
  now = day(-5);
  /** In the order of the log. */
  events = [];
  /** The roster after each of its events. */
  rosters = [];
  instances = new Map();
  #streams = new Map();

  get roster() {
    return this.rosters.at(-1) ?? rosterStream.initial;
  }

  stream(kind, id) {
    const name = `${kind.name}-${id}`;
    if (!this.#streams.has(name)) this.#streams.set(name, { name, state: kind.initial, log: [] });
    return this.#streams.get(name);
  }

  /** Returns whether the rule appended anything. A refusal appends nothing. */
  run(kind, id, rule) {
    const stream = this.stream(kind, id);
    const events = unlessRefused(() => rule(stream));
    for (const event of events) {
      const place = { stream: stream.name, revision: stream.log.length, teacher: this.teacher };
      const recorded = { ...event, ...place, occurredAt: toIso(this.now) };
      stream.log.push(recorded);
      stream.state = kind.evolve(stream.state, recorded);
      this.events.push(recorded);
      if (kind === rosterStream) this.rosters.push(stream.state);
      if (kind === instanceStream) this.instances.set(id, stream.state);
    }
    return events.length > 0;
  }

  assignmentOf({ terms }) {
    return this.stream(assignmentStream, terms.assignmentId).state;
  }

  advance(ids = this.instances.keys()) {
    const context = { roster: this.roster, transport: 'smtp', now: this.now };
    const rule = ({ state }) => advance(state, { ...context, assignment: this.assignmentOf(state) });
    for (const id of ids) while (this.run(instanceStream, id, rule));
  }

  assign({ type, to, person, dueDay, sendDay, firstMail = [] }, n) {
    const [assignmentId, written] = [uuidOf(`assignment${n}`), { ...content, type }];
    this.run(assignmentStream, assignmentId, ({ state }) =>
      createAssignment(state, written, { isReusable: true }),
    );
    const input = {
      assignmentId,
      ...(to.length > 0
        ? { groupIds: to.map((which) => this.groupIds[which]) }
        : { personId: pick(this.personIds, person) }),
      dueDate: toIso(day(sendDay > dueDay ? 14 : dueDay)),
      scheduledSendDate: sendDay === null ? undefined : toIso(day(sendDay)),
    };
    const context = { content: written, roster: this.roster, timeZone: 'UTC', now: this.now };
    this.run(instanceStream, uuidOf(`instance${n}`), ({ state }) => assign(state, input, context));
    firstMail.forEach((action, each) => this.act({ action, instance: n, person: each, n }));
  }

  act({ action, instance: which, person, n }) {
    const context = { roster: this.roster, zone: 'UTC', now: this.now, n };
    const rosterRule = onRoster[action]?.[1] ?? removals[action];
    if (rosterRule) {
      const [personId, otherId] = [pick(this.personIds, person), pick(this.personIds, which)];
      const named = { personId, otherId, groupId: pick(this.groupIds, which) };
      this.run(rosterStream, this.teacher, () => rosterRule({ ...context, ...named }));
      return this.advance();
    }
    const [id, instance] = pick([...this.instances], which);
    const personId = pick(
      this.personIds.filter((each) => instance.recipients.has(each)),
      person,
    );
    const [, rule] = onInstance[action] ?? onRecipient[action];
    if (!personId && action in onRecipient) return;
    const text = instance.fixed?.content ?? instance.unsentContent ?? this.assignmentOf(instance).content;
    this.run(instanceStream, id, ({ log }) => rule({ ...context, instance, personId, log, content: text }));
    this.advance([id]);
  }
}

export function play(story) {
  const workspace = new Workspace();
  const { personIds, groupIds, teacher } = workspace;
  workspace.run(rosterStream, teacher, () => [
    ...personIds.map((id, n) => added(id, `Student${n}`)),
    ...group(groupIds[0], ...personIds.slice(0, 3)),
    ...group(groupIds[1], ...personIds.slice(2)),
  ]);
  story.assigned.forEach((assigned, n) => workspace.assign(assigned, n));
  story.days.forEach((steps, n) => {
    workspace.now = day(days[n]);
    workspace.advance();
    for (const each of steps) workspace.act(each);
    for (const each of story.removals) if (each.n % days.length === n) workspace.act(each);
  });
  return workspace;
}

function unlessRefused(rule) {
  try {
    return rule();
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
