import { DateTime } from 'luxon';

const DAY = 86_400_000;

/**
 * What one student owes for one instance, and what they are owed, written from the manual and with none of the product's code.
 * Each kind of mail is `owed`, `allowed` (either way is right, since a race decides) or absent, which forbids it.
 */
export class Work {
  state = 'open';
  mail = { homework: 'owed' };
  /** Whether a homework mail has arrived, and whether the product is sure to know that the last one did. */
  hasLink = false;
  delivered = false;
  /** The last message that may have counted, and the last that is sure to have. */
  toldAt = -Infinity;
  surelyToldAt = -Infinity;
  attempt = undefined;
  /** Since when a homework mail has been owed or allowed without a break, and whether one was ever asked for again. */
  queuedAt = -Infinity;
  askedAgain = false;
  /** The kinds of mail whose last message the product is sure to know was refused. */
  lost = new Set();
  /** What `Marking` has returned or holds: `{result, redo, held}`. */
  review = undefined;
  /** The teacher's spoken comments, and the notes on the photo once its page has been copied for ink. */
  recordings = [];
  notes = undefined;

  constructor(sending, person) {
    Object.assign(this, { sending, person, dueAt: sending.dueAt });
  }

  get name() {
    return `${this.sending.title} for ${this.person.name}`;
  }

  local(time) {
    return DateTime.fromMillis(time, { zone: this.sending.teacher.zone });
  }

  isDaytime(time) {
    return this.local(time).hour >= 8 && this.local(time).hour < 20;
  }

  /** A message that is on its way may already say it. */
  owe(kind, surely = true) {
    if (kind === 'homework') {
      this.askedAgain = true;
      if (!this.mail.homework) this.queuedAt = this.sending.teacher.time.now;
    }
    const overtakes = this.attempt?.kind === kind;
    if (overtakes) this.attempt.overtaken = true;
    this.mail[kind] = !overtakes && (surely || this.mail[kind] === 'owed') ? 'owed' : 'allowed';
  }

  relax(...kinds) {
    for (const kind of kinds) if (this.mail[kind]) this.mail[kind] = 'allowed';
  }

  sendAgain(surely) {
    this.lost.delete('homework');
    this.owe('homework', surely);
    this.relax('reminder', 'extension', 'correction');
    this.delivered = false;
  }

  readdress(now) {
    for (const kind of ['feedback', 'canceled'])
      if (this.lost.delete(kind)) this.owe(kind, this.state === 'done');
    if (this.state !== 'open') return this.relax('homework');
    const failed = this.lost.has('homework');
    this.sendAgain(false);
    // What did arrive is not sent again once it is 14 days late, and downtime may take it past that.
    if (failed || (now < this.dueAt + 10 * DAY && this.sending.expectsWork)) this.mail.homework = 'owed';
  }

  extendTo(dueAt) {
    if (dueAt <= this.dueAt) return;
    this.dueAt = dueAt;
    if (this.state === 'open' || this.withdrawn) this.owe('extension', this.delivered && !this.hasLeft);
  }

  close(state) {
    this.state = state;
    delete this.mail.reminder;
    delete this.mail.extension;
  }

  /** The work awaits the teacher: it has been handed in, or has lost its score. */
  takeBack() {
    this.close('submitted');
    this.review = undefined;
    delete this.mail.feedback;
    this.lost.delete('feedback');
  }

  cancel(notify) {
    if (notify) this.owe('canceled', this.state === 'open' && this.delivered && !this.hasLeft);
    if (this.state === 'open') this.state = 'canceled';
  }

  /** The product follows the roster a little later, so from now on it may hold the work as canceled, or as open. */
  withdraw() {
    if (this.state === 'open') Object.assign(this, { state: 'canceled', withdrawn: true, hasLeft: true });
  }

  restore() {
    if (!this.withdrawn) return;
    Object.assign(this, { state: 'open', withdrawn: false });
    // Their link ended if their address changed while they were away.
    if (this.person.email !== this.mailedTo) this.sendAgain(false);
  }

  /** Why this message must not leave now, if it must not. */
  objectionTo(kind, now) {
    const wanted = {
      feedback: ['open', 'done'],
      canceled: ['canceled'],
      correction: ['open', 'submitted', 'done'],
    }[kind] ?? ['open'];
    if (!wanted.includes(this.state)) return `the work is ${this.state}`;
    if (kind === 'feedback' && this.review?.held && !this.review.redo) return 'the marks are held';
    if (['reminder', 'overdue', 'extension', 'correction', 'canceled'].includes(kind) && !this.hasLink)
      return 'the homework has not arrived';
    if (kind === 'homework' && !this.hasLink && !this.askedAgain && now >= this.dueAt)
      return 'it would be overdue on arrival';
    if (this.mail[kind]) return undefined;
    if (kind !== 'reminder' && kind !== 'overdue') return 'nothing calls for it';
    if (!this.isReminded) return 'reminders are off';
    if (!this.isDaytime(now)) return 'it is night';
    if (kind === 'overdue') {
      if (now <= this.dueAt) return 'it is not due yet';
      return this.surelyToldAt > this.dueAt ? 'they have been told already' : undefined;
    }
    if (now >= this.dueAt) return 'it is past due';
    if (this.local(now).hasSame(this.local(Math.max(this.surelyToldAt, 0)), 'day'))
      return 'they had mail today';
    const firstDay = this.local(this.firstMailedAt).plus({ days: this.sending.every }).startOf('day');
    return now < firstDay.toMillis() ? 'it is too early' : undefined;
  }

  /** It was overdue when its student was archived, or its due time has been changed since. */
  get mayStayOpen() {
    const { archivedWhen: then } = this;
    return then !== undefined && (then.dueAt <= then.now || then.dueAt !== this.dueAt);
  }

  get isReminded() {
    return this.sending.reminded && this.sending.expectsWork;
  }

  /** What should have come by now, after a time with no faults. */
  missing(now) {
    const due = Object.keys(this.mail).filter(
      (kind) => this.mail[kind] === 'owed' && !this.objectionTo(kind, now),
    );
    const mayBeHeld = this.queuedAt < this.dueAt && this.dueAt <= now;
    const [owed] = due.filter((kind) =>
      kind === 'homework' ? !mayBeHeld : kind !== 'reminder' || this.isDaytime(now),
    );
    if (owed) return `the ${owed} mail`;
    if (this.state !== 'open' || !this.isReminded || !this.delivered || !this.isDaytime(now))
      return undefined;
    if (now > this.dueAt)
      return now < this.dueAt + 14 * DAY && this.toldAt <= this.dueAt ? 'the overdue notice' : undefined;
    return now - this.toldAt > (this.sending.every + 1.1) * DAY ? 'a reminder' : undefined;
  }

  /** `recorded` unless a crash or a dropped connection may have kept the product from knowing. */
  receive(kind, { message, outcome, answeredAt, overtaken }, recorded) {
    const arrived = outcome !== 'refused';
    this.toldAt = answeredAt;
    if (kind === 'homework' && arrived) {
      this.hasLink = true;
      this.mailedTo = message.to.address;
      this.firstMailedAt ??= answeredAt;
    }
    if (kind === 'homework' || !arrived) this.relax('correction');
    // The homework mail has the feedback too, so that need not follow.
    if (kind === 'homework' && arrived && this.lost.delete('feedback')) this.owe('feedback', false);
    if (overtaken) return;
    if (kind === 'homework') this.relax('reminder', 'extension');
    if (!recorded) return this.relax(kind);
    Reflect.deleteProperty(this.mail, kind);
    if (arrived) this.lost.delete(kind);
    else if (message.to.address === this.person.email) this.lost.add(kind);
    else if (['homework', 'feedback', 'canceled'].includes(kind)) this.mail[kind] = 'allowed';
    this.surelyToldAt = answeredAt;
    if (kind === 'homework' || !arrived) this.delivered = arrived;
  }

  /** The notifier died just after the answer, and may not have recorded it. */
  doubt(kind, toldBefore) {
    this.mail[kind] ??= 'allowed';
    this.lost.delete(kind);
    this.surelyToldAt = toldBefore;
    if (kind !== 'homework') return;
    this.delivered = false;
    this.relax('reminder', 'extension', 'correction', 'canceled');
  }
}
