import { apiCommands } from '@chalkpost/command-api';
import { NotFound, PlanLimit, Refusal } from '@chalkpost/rules';
import { judgeRace } from '../model/limits';
import { markOf } from '../model/school';
import { demand } from '../model/violation';
import { DAY } from '../world/time';
import { annotatingActions } from './annotating';
import { archiveActions } from './archiving';
import { Client, gist } from './client';
import { correctingActions } from './correcting';
import { followUpActions } from './following-up';
import { homeworkActions } from './homework';
import { importActions } from './importing';
import { markingActions } from './marking';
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
  addPerson: 6, readdress: 4, deletePerson: 1, erasePerson: 1, toggleSubscription: 3, addGroup: 2, deleteGroup: 1,
  archivePerson: 1, archiveGroup: 1,
  join: 3, leave: 3, rejoin: 3, move: 3,
  write: 1, edit: 2, deleteAssignment: 1, send: 7, schedule: 5, repeat: 1, cancel: 2, extendAll: 2, sendHeld: 2, correct: 4,
  importList: 3, importAgain: 2,
  handIn: 12, review: 8, markDone: 2, remind: 3, resend: 2, extend: 3, letOff: 2,
};

// prettier-ignore
const deskWeights = {
  handIn: 2, review: 8, markGroup: 6, markOwn: 5, changeKey: 5, changeRubric: 2, hold: 2, release: 3,
  draw: 4, record: 2, removeRecording: 1,
};

/** Several of one of these, on different work, have the same effect in any order. So the model need not know which came first. */
const RACERS = ['addPerson', 'addGroup', 'send', 'handIn', 'review', 'markDone', 'remind', 'extend'];

/** The teachers and their students, who give random commands and tell the model what came of them. */
export class Staff {
  texts = 0;

  constructor(world, school) {
    Object.assign(this, { world, school, client: new Client(world) });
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
      time,
    };
    this.school.teachers.push(
      Object.assign(teacher, { people: [], groups: [], assignments: [], sendings: [] }),
    );
    const input = { fullName: `Teacher${mark}`, email: teacher.email, timeZone: teacher.zone };
    await this.client.give(teacher, [{ Command: apiCommands.OpenAccount, input }]);
    for (const action of ['addGroup', 'addPerson', 'addPerson', 'addPerson', 'write'])
      await this.act(teacher, action);
  }

  async act(teacher, name = this.world.chance.weighted(weights)) {
    const { chance, tally, stormy } = this.world;
    const racers = stormy && RACERS.includes(name) && chance.of(0.3) ? chance.between(2, 4) : 1;
    const actions = Array.from({ length: racers }, () => this.choose(teacher, name)).filter(
      (action, n, all) =>
        action && (!action.work || n === all.findIndex((other) => other?.work === action.work)),
    );
    if (actions.length === 0) return;
    for (const { prepare } of actions) await prepare?.(this.world.api.parts);
    if (!actions[0].isOwn && chance.of(0.1)) await this.tryAsAnother(teacher, name, actions[0]);

    const answers = await this.client.give(teacher, actions);
    const race = [];
    for (const [n, { input, room, done }] of actions.entries()) {
      const refused = answers[n] instanceof Refusal;
      this.world.tell(`${teacher.mark} ${name} ${JSON.stringify(input)}: ${gist(answers[n])}`);
      tally.add(refused ? `refused: ${answers[n].code}` : name);
      if (room) race.push({ room, accepted: !refused, overLimit: answers[n] instanceof PlanLimit });
      if (!refused) done(answers[n].id, answers[n]);
    }
    judgeRace(race);
    await this.school.look();
    if (actions.length > 1) await this.checkRefusals(teacher, name, actions, answers);
  }

  /** Some of a class hand in, and their teacher marks that one instance for a while. */
  *markingSpell(teacher) {
    const { chance, time } = this.world;
    const owing = ({ works }) =>
      works.filter(({ state, hasLink, dueAt }) => state === 'open' && hasLink && time.now < dueAt + 5 * DAY);
    const open = teacher.sendings.filter(
      (sending) => (sending.expectsWork && owing(sending).length > 0) || sending.marking?.answered.length > 0,
    );
    const sending = chance.pick(open.flatMap((one) => Array(one.assignment.questions ? 4 : 1).fill(one)));
    if (!sending) return;
    const focused = { ...teacher, sendings: [sending] };
    for (let left = Math.ceil(owing(sending).length * (1 - chance.fraction() / 2)); left > 0; left--)
      yield () => this.act(focused, 'handIn');
    for (let left = chance.between(5, 20); left > 0; left--)
      yield () => this.act(focused, chance.weighted(deskWeights));
  }

  /** The model judges limits alone. Any other refusal must not be the race's doing, and so must come again. */
  async checkRefusals(teacher, name, actions, answers) {
    for (const [n, answer] of answers.entries()) {
      if (!(answer instanceof Refusal) || answer instanceof PlanLimit) continue;
      const [again] = await this.client.give(teacher, [actions[n]], false);
      demand(gist(again) === answer.code, `${name} was refused as ${answer.code} only in a race`);
    }
  }

  choose(teacher, name) {
    const { chance, time, files } = this.world;
    const tools = {
      ...{ teacher, chance, files, now: time.now },
      text: (word) => `${word}${mark(teacher, ++this.texts)}`,
      any: (things) => chance.pick(things.filter(({ deleted }) => !deleted)),
    };
    return {
      ...rosterActions(tools),
      ...archiveActions(tools),
      ...importActions(tools),
      ...homeworkActions(tools),
      ...followUpActions(tools),
      ...correctingActions(tools),
      ...markingActions(tools),
      ...annotatingActions(tools),
    }[name]();
  }

  async tryAsAnother(owner, name, action) {
    const { chance, api, tally } = this.world;
    const head = await api.parts.log.head();
    const other = chance.pick(this.school.teachers.filter(({ id }) => id !== owner.id)) ?? {
      id: chance.id(),
    };
    const [answer] = await this.client.give(other, [action], false);
    demand(
      answer instanceof NotFound && head === (await api.parts.log.head()),
      `Another teacher got to ${name}`,
    );
    tally.add('commands on another’s data');
  }
}

/** No text is the start of another. */
function mark(teacher, number) {
  return `${teacher.mark}${number}x`;
}
