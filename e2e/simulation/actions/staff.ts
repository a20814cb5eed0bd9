import { teaching } from '@chalkpost/command-api';
import { NotFound, PlanLimit, Refusal } from '@chalkpost/domain';
import { judgeRoom } from '../model/limits';
import { markOf } from '../model/school';
import { demand } from '../model/violation';
import { Crash } from '../world/process';
import { followUpActions } from './following-up';
import { homeworkActions } from './homework';
import { rosterActions } from './roster';

const zones = [
  'Europe/Helsinki',
  'America/New_York',
  'Asia/Taipei',
  'Australia/Lord_Howe',
  'Asia/Kathmandu',
  'Pacific/Kiritimati',
  'America/Los_Angeles',
  'UTC',
];

// prettier-ignore
const weights = {
  addPerson: 6, readdress: 4, deletePerson: 1, erasePerson: 1, toggleSubscription: 3, addGroup: 2, deleteGroup: 1, join: 4, leave: 2,
  write: 1, edit: 2, deleteAssignment: 1, send: 10, schedule: 5, repeat: 1, cancel: 2, extendAll: 2,
  handIn: 12, review: 8, markDone: 2, remind: 3, resend: 2, extend: 3, letOff: 2,
};

/** The teachers and their students, who give commands as a careful client does: the same one again until it is answered. */
export class Staff {
  texts = 0;

  constructor(world, school) {
    Object.assign(this, { world, school });
  }

  async hire() {
    const { chance, time } = this.world;
    const mark = markOf(this.school.teachers.length);
    const teacher = {
      id: chance.id(),
      mark,
      email: `teacher${mark}@school.example`,
      zone: chance.pick(zones),
      openedAt: time.now,
    };
    this.school.teachers.push(
      Object.assign(teacher, { people: [], groups: [], assignments: [], sendings: [] }),
    );
    await this.give(teacher, teaching.OpenAccount, {
      fullName: `Teacher${mark}`,
      email: teacher.email,
      timeZone: teacher.zone,
    });
    for (const action of ['addGroup', 'addPerson', 'addPerson', 'addPerson', 'write'])
      await this.act(teacher, action);
  }

  async act(teacher, name = this.world.chance.weighted(weights)) {
    const { chance, time, tally } = this.world;
    const tools = {
      ...{ teacher, chance, now: time.now },
      text: (word) => `${word}${mark(teacher, ++this.texts)}`,
      any: (things) => chance.pick(things.filter(({ deleted }) => !deleted)),
    };
    const action = { ...rosterActions(tools), ...homeworkActions(tools), ...followUpActions(tools) }[name]();
    if (!action) return;
    if (!action.isOwn && chance.of(0.1)) await this.tryAsAnother(teacher, name, action);

    const answer = await this.give(teacher, action.Command, action.input);
    const refused = answer instanceof Refusal;
    this.world.tell(
      `${teacher.mark} ${name} ${JSON.stringify(action.input)}: ${refused ? answer.code : answer.id}`,
    );
    tally.add(refused ? `refused: ${answer.code}` : name);
    if (action.room && (!refused || answer instanceof PlanLimit)) judgeRoom(action.room, !refused);
    if (!refused) action.done(answer.id);
    await time.untilQuiet();
    await this.school.look();
  }

  async tryAsAnother(owner, name, { Command, input }) {
    const { chance, api, tally } = this.world;
    const head = await api.parts.log.head();
    const answer = await this.give(
      chance.pick(this.school.teachers.filter((other) => other !== owner)) ?? { id: chance.id() },
      Command,
      input,
      false,
    );
    demand(
      answer instanceof NotFound && head === (await api.parts.log.head()),
      `Another teacher got to ${name}`,
    );
    tally.add('commands on another’s data');
  }

  /** Answers with what was done, or with the refusal. */
  async give({ id: teacher }, Command, input, mayCrash = true) {
    const { world } = this;
    const request = world.chance.id();
    const origin = {
      teacher,
      actor: teacher,
      correlationId: request,
      causationId: request,
      commandId: request,
      requestDigest: 'same',
    };
    if (mayCrash && world.stormy && world.chance.of(0.15)) world.api.fuse = world.chance.between(0, 24);
    for (;;) {
      const { api } = world;
      const answer = await api.execute(new Command(origin, input)).catch((error) => error);
      api.fuse = Infinity;
      if (answer instanceof Error && !(answer instanceof Refusal || answer instanceof Crash)) throw answer;
      if (api.alive) return answer;
      await world.time.untilQuiet();
      await world.restartWhatIsDue();
    }
  }
}

/** No text is the start of another. */
function mark(teacher, number) {
  return `${teacher.mark}${number}x`;
}
