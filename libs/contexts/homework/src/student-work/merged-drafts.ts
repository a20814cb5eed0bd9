import { isSame } from '@chalkpost/rules';
import type { DraftKey, Drafts } from '../hand-ins/drafts';
import type { Work } from '../instances/instance-events.rules';
import { inFolderOf } from '../merging/merge-recipients.rules';
import { uniqueFiles } from './saved-work';

/**
 * Adds to a person's draft those of the people who were merged into them, and returns whether there were any.
 * Each is ended only after it has been added, and adding it twice changes nothing.
 */
export async function takeOverDrafts(drafts: Drafts, key: DraftKey, mergedIds: string[]): Promise<boolean> {
  let found = false;
  for (const personId of mergedIds) {
    const theirKey = { ...key, personId };
    const theirs = await drafts.find(theirKey);
    if (!theirs?.content) continue;
    found = true;
    const own = await drafts.find(key);
    const work = joined(own?.content?.work, inFolderOf(theirs.content.work, personId));
    const content = { loose: [], sent: theirs.content.sent, ...own?.content, work };
    if (await drafts.replace(key, own?.version ?? 0, content)) await drafts.replace(theirKey, theirs.version);
  }
  return found;
}

function joined(own: Work | undefined, theirs: Work): Work {
  if (!own) return theirs;
  const files = uniqueFiles([...own.files, ...theirs.files]);
  const answers = new Map(Object.entries(own.answers ?? {}));
  const texts = [theirs.answer];
  for (const [id, values] of Object.entries(theirs.answers ?? {})) {
    const known = answers.get(id);
    const areFiles = values.every((value) => files.some((file) => file.id === value));
    if (!known || areFiles) answers.set(id, [...new Set([...(known ?? []), ...values])]);
    else if (!isSame(known, values)) texts.push(`Another answer of mine: ${values.join(', ')}`);
  }
  return {
    answer: texts.reduce((all, text) => (all.includes(text) ? all : `${all}\n\n${text}`.trim()), own.answer),
    ticked: [...new Set([...own.ticked, ...theirs.ticked])],
    files,
    ...(answers.size > 0 && { answers: Object.fromEntries(answers) }),
  };
}
