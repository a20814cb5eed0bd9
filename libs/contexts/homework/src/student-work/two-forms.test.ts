import fc from 'fast-check';
import { handIn } from '../hand-ins/hand-in.rules';
import { instanceStream, recipientOf } from '../instances/instance.rules';
import { receiveReply } from '../replies/replies.rules';
import { currentDraft } from './current-draft';
import { questionFor, seenOn } from './newer-work';
import { latestWork, ownFiles } from './saved-work';
import { workOf } from './work-fields';

const NOW = Date.parse('2027-03-02');
const email = 'mia@home.example';
const linesOf = (text = '') => text.split('\n').filter(Boolean);
const idsOf = ({ files }) => files.map(({ id }) => id);

/** Mia's homework on the server. Each line that she writes, and each file, is unlike any other. */
class Homework {
  instance = instanceStream.initial;
  stored;
  count = 0;

  constructor() {
    const dueDate = '2027-03-12T16:00:00.000Z';
    this.append([
      { type: 'InstanceCreated', data: { dueDate, groupIds: [] } },
      {
        type: 'RecipientsFixed',
        data: { personIds: ['mia'], dueDate, type: 'text' },
        text: { checklist: [] },
      },
    ]);
  }

  get saved() {
    const recipient = recipientOf(this.instance, 'mia');
    return { ...recipient, draft: currentDraft(this.stored, recipient).work };
  }

  get lines() {
    const { handIn, draft } = this.saved;
    return [...linesOf(handIn?.work.answer), ...linesOf(draft?.answer)];
  }

  line = () => `Line ${++this.count}.`;
  file = () => ({ id: `file-${++this.count}`, name: 'image.jpg' });

  append(events) {
    for (const event of events) {
      const recorded = {
        ...event,
        revision: this.instance.revision + 1,
        occurredAt: '2027-03-02T00:00:00.000Z',
      };
      this.instance = instanceStream.evolve(this.instance, recorded);
    }
  }

  keep(work, intent) {
    const sent = idsOf(this.saved.handIn?.work ?? { files: [] });
    if (intent === 'hand-in') this.append(handIn(this.instance, 'mia', work, NOW));
    this.stored = { content: intent === 'draft' ? { work, sent, loose: [] } : undefined };
  }

  reply() {
    const content = { from: email, text: this.line(), files: [this.file()] };
    const reply = {
      id: content.text,
      personId: 'mia',
      receivedAt: NOW,
      hasToken: true,
      brings: 'files',
      content,
    };
    this.append(receiveReply(this.instance, reply, { details: { email } }));
  }

  open() {
    const { saved } = this;
    const { answer, files } = latestWork(saved);
    const fields = new Map([
      ['answer', answer],
      ['seen', seenOn(saved)],
      [
        'offered',
        ownFiles(saved)
          .map(({ id }) => id)
          .join(' '),
      ],
      ...files.map(({ id }) => [`keep-${id}`, 'on']),
    ]);
    return { fields, shown: this.lines, typed: [], added: [] };
  }
}

/** Sends the form, or takes in its question, and checks that nothing has gone that the student did not see go. */
function send(homework, page, intent, choice) {
  const { saved, lines } = homework;
  const { fields, shown, typed, added } = page;
  let work;
  try {
    work = workOf(fields, saved, added);
  } catch (error) {
    expect(error.code).toBe('newer-work');
    const { texts, mark } = questionFor(fields, saved);
    fields.set('newer', mark).set('keep', choice);
    page.asked = texts.flatMap(({ text }) => linesOf(text));
    return 'asked';
  }
  if (work.answer === '' && work.files.length === 0) return 'empty';
  homework.keep(work, intent);

  const chosen = fields.get('keep');
  const unseen = lines.filter((line) => !shown.includes(line));
  const mine = linesOf(fields.get('answer')).filter(
    (line) => typed.includes(line) || linesOf(latestWork(saved).answer).includes(line),
  );
  const after = latestWork(homework.saved);
  const owed = [
    ...unseen.filter((line) => !(chosen === 'mine' && page.asked.includes(line))),
    ...(chosen === 'newer' ? [] : mine),
  ];
  expect(linesOf(after.answer)).toEqual(expect.arrayContaining(owed));
  expect(idsOf(after)).toEqual(expect.arrayContaining([...ownFiles(saved), ...added].map(({ id }) => id)));
  return unseen.length === 0 ? 'sent' : (chosen ?? 'merged');
}

const step = fc.record({
  device: fc.constantFrom(0, 1),
  edit: fc.constantFrom('none', 'type', 'rewrite', 'clear', 'add a file'),
  action: fc.constantFrom('hand-in', 'draft', 'hand-in', 'draft', 'wait', 'reload', 'reply'),
  choice: fc.constantFrom('both', 'mine', 'newer'),
});

it('loses no text and no file unseen, however two open forms and replies interleave', () => {
  const outcomes = new Set();
  // A step adds one file at most, so ten stay within the limit.
  const property = fc.property(fc.array(step, { minLength: 4, maxLength: 10 }), (steps) => {
    const homework = new Homework();
    const pages = [homework.open(), homework.open()];
    for (const { device, edit, action, choice } of steps) {
      const page = pages[device];
      if (action === 'reply') {
        homework.reply();
        continue;
      }
      if (edit === 'rewrite' || edit === 'clear') page.fields.set('answer', '');
      if (edit === 'type' || edit === 'rewrite') {
        page.typed.push(homework.line());
        page.fields.set('answer', `${page.fields.get('answer')}\n${page.typed.at(-1)}`);
      }
      if (edit === 'add a file') page.added.push(homework.file());
      if (action === 'wait') continue;
      const outcome = action === 'reload' ? action : send(homework, page, action, choice);
      outcomes.add(outcome);
      if (outcome !== 'asked' && outcome !== 'empty') pages[device] = homework.open();
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1_000 });
  expect([...outcomes]).toEqual(expect.arrayContaining(['sent', 'merged', 'asked', 'both', 'mine', 'newer']));
});

it('changes only the ticks that were changed on this page', () => {
  const ticked = (...ticked) => ({ draft: { answer: '', ticked, files: [] } });
  const fields = new Map(
    Object.entries({
      seen: seenOn(ticked(0, 1, 2)),
      offered: '',
      'tick-0': 'on',
      'tick-2': 'on',
      'tick-4': 'on',
    }),
  );
  expect(workOf(fields, ticked(0, 1, 3)).ticked).toEqual([0, 3, 4]);
});
