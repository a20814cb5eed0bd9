import { instanceStream, isHeldUnsent } from '@chalkpost/homework';
import { runStream } from '@chalkpost/schedules';
import { RECORDING } from '../world/time';
import { judgeRoom, room } from './limits';
import { objectionToAnnotationsIn, objectionToMarksIn } from './mailed-marks';
import { demand } from './violation';

const DAY = 86_400_000;

/** Every text of a teacher's holds that teacher's mark. Its dot keeps a signed link from spelling one by chance. */
export const markOf = (number) => `.t${number}-`;
export const marksIn = (value) => new Set(JSON.stringify(value).match(/\.t\d+-/g));

/** The model of all teachers. It judges each message as it sets off, and after a calm spell looks for what has not come. */
export class School {
  teachers = [];
  unanswered = [];
  justAnswered = [];
  /** The Message-IDs that must not arrive again. */
  recorded = new Set();

  constructor(world) {
    this.world = world;
  }

  get sendings() {
    return this.teachers.flatMap(({ sendings }) => sendings);
  }

  /** Call this whenever the product has come to rest. */
  async look() {
    await this.noteDepartures();
    this.doubtWhatCrashesCutOff();
    const fresh = this.world.mailServer.attempts.splice(0);
    this.takeAnswers();
    for (const attempt of fresh) {
      this.judge(attempt);
      this.unanswered.push(attempt);
      this.takeAnswers();
    }
  }

  /** Downtime decides when a scheduled instance is sent. That moment is the one thing that the model asks the product. */
  async noteDepartures() {
    const { time, api } = this.world;
    for (const sending of this.sendings) {
      if (sending.state !== 'waiting' || sending.sendAt > time.now) continue;
      const { id, runId, step, teacher } = sending;
      const instance = await api.parts.streams.read(instanceStream, id, teacher.id);
      const run = runId && (await api.parts.streams.read(runStream, runId, teacher.id));
      if (instance.fixed) {
        demand(sending.canLeave, `${sending.title} left, and should not have`);
        demand(time.now <= sending.dueAt, `${sending.title} left after its due time`);
        sending.leave(time.now);
      } else if (isHeldUnsent(instance) || (run?.steps[step].held && !run.canceled)) {
        demand(time.now >= sending.dueAt, `${sending.title} is held before its due time`);
        if (!sending.held) this.world.tally.add('sendings held');
        sending.held = true;
      } else if (instance.canceled || run?.canceled || run?.steps[step].skipped) {
        if (sending.canLeave) {
          demand(run?.steps[step].skipped === 'plan-limit', `${sending.title} was dropped for no reason`);
          judgeRoom(
            room.sending(teacher, time.now, { ...sending, sendAt: time.now, audience: sending.audience }),
            false,
          );
        }
        sending.state = 'dropped';
      }
    }
  }

  judge(attempt) {
    const { message, outcome, at } = attempt;
    const [instanceId, personId, , kind] = message.id.split('.');
    const { address } = message.to;
    const teacher = this.teachers.find(({ email }) => email === address);
    this.world.tell(`${teacher ? 'a notice' : kind} to ${address}: ${outcome}`);
    demand(marksIn(message).size === 1, `A message to ${address} holds another teacher’s text`);
    demand(
      !this.recorded.has(message.id),
      `${address} got the same ${kind} twice, with no fault to excuse it`,
    );
    if (teacher && message.id.endsWith('.held')) this.world.tally.add('notices of held homework');
    if (teacher) return;

    const work = this.sendings
      .find(({ id }) => id === instanceId)
      ?.works.find(({ person }) => person.id === personId);
    demand(work, `${address} was mailed homework that is not theirs, or has not left`);
    const { person, sending } = work;
    const objection =
      (person.archived && 'they are archived') ||
      (person.deleted && 'they were deleted') ||
      (person.unsubscribed && 'they have unsubscribed') ||
      (address !== person.email && 'it is their old address') ||
      (!message.letter.subject.includes(sending.title) && 'it has another title') ||
      work.objectionTo(kind, at) ||
      objectionToMarksIn(message, kind, work) ||
      objectionToAnnotationsIn(message, kind, work);
    demand(!objection, `Forbidden ${kind} mail about ${work.name}: ${objection}`);
    this.world.tally.add(`${kind} mails`);
    if (kind === 'feedback' && work.answers) this.world.tally.add('mails with a worksheet’s marks');
    Object.assign(attempt, { work, kind });
    work.attempt = attempt;
  }

  takeAnswers() {
    const { now } = this.world.time;
    const answered = this.unanswered.filter(({ answeredAt }) => answeredAt <= now);
    this.unanswered = this.unanswered.filter(({ answeredAt }) => answeredAt > now);
    for (const attempt of answered) {
      const { work, kind, outcome, message, process, answeredAt } = attempt;
      const recorded = ['accepted', 'refused'].includes(outcome) && !(process.diedAt <= answeredAt);
      if (recorded) this.recorded.add(message.id);
      if (recorded) this.justAnswered.push({ ...attempt, toldBefore: work?.surelyToldAt });
      if (!work) continue;
      if (work.attempt === attempt) work.attempt = undefined;
      if (outcome !== 'deferred') work.receive(kind, attempt, recorded);
      // A reminder that has been failing for three days is given up.
      work.failingSince = recorded ? undefined : (work.failingSince ?? answeredAt);
      if (answeredAt - work.failingSince >= 3 * DAY) {
        work.toldAt = answeredAt;
        work.relax('reminder');
      }
    }
  }

  doubtWhatCrashesCutOff() {
    const { now } = this.world.time;
    for (const { process, answeredAt, message, work, kind, toldBefore } of this.justAnswered) {
      if (!(process.diedAt <= answeredAt + RECORDING)) continue;
      this.recorded.delete(message.id);
      work?.doubt(kind, toldBefore);
    }
    this.justAnswered = this.justAnswered.filter(
      ({ process, answeredAt }) => process.alive && now <= answeredAt + RECORDING,
    );
  }

  checkNothingIsOwed() {
    const { now } = this.world.time;
    for (const sending of this.sendings) {
      demand(
        sending.state !== 'waiting' || sending.held || sending.sendAt > now,
        `${sending.title} has not left`,
      );
      for (const work of sending.works) {
        const missing = !work.person.deleted && !work.person.unsubscribed && work.missing(now);
        demand(!missing, `Missing: ${missing} about ${work.name}`);
      }
    }
  }
}
