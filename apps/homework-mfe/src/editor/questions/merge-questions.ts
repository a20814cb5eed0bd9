import { isSame, mergeById, mergeFields, type Merged, type Versions } from '../merge-by-id';
import { linesIn } from '../typed-values';
import { acceptedOf, type OptionDraft, type QuestionDraft } from './question-draft';

/** A key is merged answer by answer, so that each side keeps what it has accepted and rejected. */
export function mergeQuestions(versions: Versions<QuestionDraft[]>): Merged<QuestionDraft> {
  return mergeById(versions, mergeQuestion);
}

function mergeQuestion({ base, theirs, mine }: Versions<QuestionDraft>) {
  const each = <Value>(part: (question: QuestionDraft) => Value): Versions<Value> => ({
    base: part(base),
    theirs: part(theirs),
    mine: part(mine),
  });
  const { item: wording, overrules } = mergeFields(
    each((question) => ({ ...question, accepted: '', options: question.options.map(({ text }) => text) })),
  );
  const options = wording.options.map((text, place) => {
    const ticked = each((question) => counterpart(question.options, wording.options, place)?.right ?? false);
    return { text, right: ticked.mine === ticked.base ? ticked.theirs : ticked.mine };
  });
  const item = { ...wording, options, accepted: mergeLines(each(({ accepted }) => linesIn(accepted))) };

  const hasOwnKey = !isSame(acceptedOf(theirs), acceptedOf(base));
  const lostOption = theirs.options.some(({ text, right }) => right && !wording.options.includes(text));
  return { item, overrules: overrules || (hasOwnKey && (item.kind !== theirs.kind || lostOption)) };
}

/** The option with the same text or, if only its wording has changed, the one in the same place. */
function counterpart(options: OptionDraft[], texts: string[], place: number) {
  const inPlace = options.length === texts.length ? options[place] : undefined;
  const reworded = inPlace && !texts.includes(inPlace.text) ? inPlace : undefined;
  return options.find(({ text }) => text === texts[place]) ?? reworded;
}

function mergeLines({ base, theirs, mine }: Versions<string[]>) {
  const kept = theirs.filter((line) => mine.includes(line) || !base.includes(line));
  return [...new Set([...kept, ...mine.filter((line) => !base.includes(line))])].join('\n');
}
