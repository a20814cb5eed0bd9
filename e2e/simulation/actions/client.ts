import { ownerAccess, Refusal } from '@chalkpost/rules';
import { demand } from '../model/violation';
import { Crash } from '../world/process';

/** Gives commands as a careful client does: the same one again, to either command-api, until it is answered. */
export class Client {
  constructor(world) {
    this.world = world;
  }

  /** Gives them all at once. Answers with what was done for each, or with its refusal. */
  async give(teacher, actions, troubled = this.world.stormy) {
    const { chance, tally } = this.world;
    const requests = actions.map((action) => this.requestFor(teacher, action));
    const repeats = requests.filter(() => troubled && chance.of(0.15));
    const answers = await this.untilAnswered([...requests, ...repeats], troubled);
    for (const [n, request] of repeats.entries()) {
      const told = [answers[requests.indexOf(request)], answers[requests.length + n]].map(gist);
      demand(
        told[0] === told[1],
        `One ${request.Command.name}, given twice at once, got ${told.join(' and ')}`,
      );
      tally.add('commands given twice at once');
    }
    return answers.slice(0, requests.length);
  }

  requestFor({ id: teacher }, { Command, input }) {
    const id = this.world.chance.id();
    const ids = { correlationId: id, causationId: id, commandId: id };
    return { Command, input, origin: { ...ownerAccess(teacher), ...ids, requestDigest: 'same' } };
  }

  async untilAnswered(requests, mayCrash) {
    const { world } = this;
    const { chance } = world;
    const answers = requests.map(() => undefined);
    for (let first = true; answers.includes(undefined); first = false) {
      const apis = world.processesOf('command-api');
      if (first && mayCrash && chance.of(0.25)) chance.pick(apis).fuse = chance.between(0, 24);
      await Promise.all(requests.map(async (request, n) => (answers[n] ??= await this.ask(request, apis))));
      for (const api of apis) api.fuse = Infinity;
      await world.restartWhatIsDue();
    }
    return answers;
  }

  /** Undefined if the process died first. */
  async ask({ Command, origin, input }, apis) {
    const api = this.world.chance.pick(apis);
    const answer = await api.execute(new Command(origin, input)).catch((error) => error);
    if (answer instanceof Error && !(answer instanceof Refusal || answer instanceof Crash)) throw answer;
    return api.alive ? answer : undefined;
  }
}

export function gist(answer) {
  return answer instanceof Refusal ? answer.code : answer.id;
}
