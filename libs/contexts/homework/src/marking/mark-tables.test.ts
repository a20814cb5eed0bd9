import { tablesOf } from '@chalkpost/accounts/test-kit';
import { uuidOf } from '@chalkpost/projections/test-kit';
import { personErased } from '@chalkpost/roster/test-kit';
import { Refusal } from '@chalkpost/rules';
import fc from 'fast-check';
import { instanceProjection } from '../instances/instance-tables';
import { onMonday, onRoster, workMerged } from '../instances/table-story.test-kit';
import { recipientProjection } from '../recipients/recipient-table';
import { markDone, reopen } from '../reviews/mark-done.rules';
import { changeKey, saveRubricItem, setMarking } from './change-scheme.rules';
import { totalOf } from './mark-sheet.rules';
import { markProjection } from './mark-tables';
import { markWork } from './mark.rules';
import { MarkingStory } from './marking-story.test-kit';
import { release } from './release.rules';
import { remark } from './remark.rules';

const given = tablesOf(instanceProjection, recipientProjection, markProjection);
// A story's ids become uuids in the tables, but not where they are the keys of an object.
const [city, why] = [uuidOf('city'), uuidOf('why')];
const questions = [
  { id: city, kind: 'short', prompt: 'The capital?', accepted: ['Paris'] },
  { id: why, kind: 'long', prompt: 'Why?', points: 3 },
];
const begin = () => new MarkingStory({ questions, rubric: [{ text: 'Clear', points: 1 }] });

const marks = [{ points: 1 }, { points: null }, { rubricItemIds: ['r1'] }, { comment: 'Hm' }];
const steps = [
  (story, who, n) => story.handIn(who, { [city]: n % 2 ? 'Paris' : 'Rome', [why]: n < 2 ? 'So' : 'Because' }),
  (story, who) => story.handIn(who, { [city]: 'Rome' }),
  (story, who, n) => story.recipient(who).sheet?.questions[why].group && story.markLike(who, why, marks[n]),
  (story, who, n) => story.run(markWork, who, { questionId: why, ...marks[n] }),
  (story, who, n) => story.run(markWork, who, marks[n]),
  (story, _, n) => story.run(changeKey, { questionId: city, [n % 2 ? 'accept' : 'reject']: ['Rome'] }),
  (story, _, n) => story.run(saveRubricItem, { id: 'r1', text: 'Clear', points: n - 1 }),
  (story, _, n) => story.run(setMarking, { holdMarks: n > 0 }),
  (story, who, n) => story.review(who, [{}, { score: 2 }, { feedback: 'Good' }, { redo: true }][n]),
  (story, who, n) => story.run((instance) => (n > 0 ? reopen : markDone)(instance, who)),
  (story, who, n) => story.run(release, n % 2 ? {} : { personIds: [who] }),
  (story, _, n) =>
    story.correct({
      questions: n % 2 ? questions : [...questions, { id: uuidOf('more'), kind: 'long', prompt: 'More?' }],
    }),
];
const step = fc.tuple(fc.nat(steps.length - 1), fc.constantFrom('ann', 'bob', 'cy'), fc.nat(3));

it('has the scores that the rules give, and no command leaves anything to mark again', () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 30 }), async (chosen) => {
      const story = begin();
      for (const [place, who, n] of chosen) {
        try {
          steps[place](story, who, n);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        expect(remark(story.instance, story.now).events).toEqual([]);
      }
      const { recipients } = await given(onMonday(story.events));
      expect(recipients).toMatchObject(
        ['ann', 'bob', 'cy'].map((personId) => {
          const { review, sheet } = story.recipient(personId);
          const unreturned =
            sheet && !review
              ? totalOf(sheet, story.instance.groupMarks)
              : { score: review?.score ?? null, marked: false };
          return {
            personId,
            ...unreturned,
            marksHeld: review?.held ?? false,
            maxScore: story.instance.scheme.maxScore,
          };
        }),
      );
    }),
    { seed: 21, numRuns: 15 },
  ));

describe('a score that a group’s mark completes', () => {
  const story = begin();
  for (const id of ['ann', 'bob']) story.handIn(id, { [city]: 'Paris', [why]: 'Because' });
  story.markLike('ann', why, { points: 2 });
  const scores = ({ recipients }) => recipients.map(({ personId, score }) => `${personId} ${score}`);

  it('goes with an erased person, and stays for the others', async () => {
    const tables = await given(onMonday(story.events), onRoster(personErased('ann')));
    expect(scores(tables)).toEqual(['ann null', 'bob 3', 'cy null']);
    expect(tables.markSheets.map(({ personId }) => personId)).toEqual(['bob']);
  });

  it('passes to the person into whom its student is merged', async () => {
    const tables = await given(onMonday(story.events, workMerged('ann', 'cy', { takesOver: true })));
    expect(scores(tables)).toEqual(['bob 3', 'cy 3']);
  });
});
