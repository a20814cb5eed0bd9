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
  return {
    answer: own.answer.includes(theirs.answer) ? own.answer : `${own.answer}\n\n${theirs.answer}`.trim(),
    ticked: [...new Set([...own.ticked, ...theirs.ticked])],
    files: uniqueFiles([...own.files, ...theirs.files]),
  };
}
