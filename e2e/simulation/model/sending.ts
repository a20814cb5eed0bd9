import { Marking } from './marking';
import { Work } from './work';

/** One instance, to chosen people or to groups. It is `waiting`, `left` or `dropped`. */
export class Sending {
  state = 'waiting';
  canceled = false;
  /** It is waiting, and downtime has taken it past its due time. */
  held = false;
  works = [];

  constructor(terms) {
    Object.assign(this, terms);
  }

  get title() {
    return this.sentTitle ?? this.assignment.title;
  }

  get expectsWork() {
    return this.assignment.type !== 'none';
  }

  /** A group that is deleted later keeps its members, for the work that it was sent. */
  get audience() {
    const groups = this.state === 'left' ? this.groups : this.groups.filter(({ deleted }) => !deleted);
    const people = [...this.chosen, ...groups.flatMap(({ members }) => [...members])];
    return [...new Set(people)].filter(({ deleted }) => !deleted);
  }

  get canLeave() {
    return !this.canceled && !this.assignment.deleted && this.audience.length > 0;
  }

  leave(now) {
    this.groups = this.groups.filter(({ deleted }) => !deleted);
    Object.assign(this, { state: 'left', leftAt: now, sentTitle: this.title });
    this.marking = new Marking(this);
    this.works = this.audience.map((person) => new Work(this, person));
  }

  offer(person, now) {
    if (this.state !== 'left' || this.canceled || now >= this.dueAt || this.workOf(person)) return;
    this.works.push(Object.assign(new Work(this, person), { joinedLate: true }));
  }

  withdrawFromThoseGone() {
    for (const work of this.works) if (!this.audience.includes(work.person)) work.withdraw();
  }

  restore(person) {
    if (!this.canceled) this.workOf(person)?.restore();
  }

  workOf(person) {
    return this.works.find((work) => work.person === person);
  }
}
