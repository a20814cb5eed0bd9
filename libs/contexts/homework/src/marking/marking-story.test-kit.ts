import { given, time } from '@chalkpost/rules/test-kit';
import { recipientsFixed } from '../assigning/assign.rules';
import { withMarking } from '../assignments/marking-input.rules';
import { correct } from '../corrections/correct.rules';
import { handIn } from '../hand-ins/hand-in.rules';
import { content, created, work } from '../instances/instance-story.test-kit';
import { instanceAfter, instanceStream, ownContentOf } from '../instances/instance.rules';
import { review } from '../reviews/review.rules';
import { markOf, totalOf } from './mark-sheet.rules';
import { markAnswers } from './mark.rules';

export const questions = [
  { id: 'sum', kind: 'number', prompt: 'What is 7 / 2?', points: 2, accepted: ['3.5'] },
  { id: 'city', kind: 'short', prompt: 'The capital of France?', points: 1, accepted: ['Paris'] },
  { id: 'why', kind: 'long', prompt: 'Why?', points: 3 },
];

/** Sent homework, on which a test runs one rule after another. */
export class MarkingStory {
  now = time('2027-03-02T10:00Z');
  events = [];

  constructor(input = {}, personIds = ['ann', 'bob', 'cy']) {
    const members = new Map(personIds.map((id) => [id, {}]));
    this.roster = {
      revision: 3,
      people: members,
      archivedPeople: new Map(),
      brought: new Map(),
      groups: new Map([['7b', { members }]]),
    };
    const { type = 'worksheet', ...marking } = input;
    const sent = withMarking(
      { ...content, type },
      { ...(type === 'worksheet' && { questions }), ...marking },
    );
    this.events = [created(), ...recipientsFixed(created().data, sent, this.roster, personIds)];
    this.instance = given(instanceStream, this.events);
  }

  /** Returns the events that the rule appended. */
  run(rule, ...input) {
    const events = JSON.parse(JSON.stringify(rule(this.instance, ...input, this.now)));
    this.events.push(...events);
    this.instance = instanceAfter(this.instance, events, this.now);
    return events;
  }

  handIn(personId, typed, rest = {}) {
    const answers = Object.fromEntries(Object.entries(typed).map(([id, value]) => [id, [value].flat()]));
    return this.run(handIn, personId, work('', { answers, ...rest }));
  }

  /** Marks the group that this person's answer is in. */
  markLike(personId, questionId, mark) {
    const key = this.recipient(personId).sheet.questions[questionId].group;
    return this.run(markAnswers, { questionId, key, ...mark });
  }

  review(personId, input = {}) {
    return this.run((instance, now) =>
      review(instance, personId, input, { zone: 'UTC', now, roster: this.roster }),
    );
  }

  correct(input) {
    return this.run((instance, now) =>
      correct(instance, input, { content: ownContentOf(instance), zone: 'UTC', now }),
    );
  }

  recipient(personId) {
    return this.instance.recipients.get(personId);
  }

  points(personId) {
    const entries = Object.entries(this.recipient(personId).sheet.questions);
    return entries.map(([id, entry]) => markOf(id, entry, this.instance.groupMarks).points);
  }

  score(personId) {
    return totalOf(this.recipient(personId).sheet, this.instance.groupMarks).score;
  }
}
