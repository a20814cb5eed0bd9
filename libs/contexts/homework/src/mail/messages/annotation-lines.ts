import { counted } from '@chalkpost/contract';
import type { Section } from '@chalkpost/mail';
import { countAnnotations } from '../../annotations/annotations.rules';
import type { MailContext } from './mail-context';

/** Ink, recordings and files do not travel by mail, so the mail says where they are. */
export function annotationSections({ annotations, links }: MailContext): Section[] {
  if (!annotations) return [];
  const { inkedPages, recordings, files } = countAnnotations(annotations);
  const parts = [
    inkedPages > 0 && `writing on ${counted(inkedPages, 'page')} of the work`,
    recordings > 0 && counted(recordings, 'spoken comment'),
    files > 0 && counted(files, 'file'),
  ].filter((part) => part !== false);
  if (parts.length === 0) return [];
  const what = new Intl.ListFormat('en-GB').format(parts);
  const line = links
    ? { text: `The homework’s page also has ${what}`, url: `${links.page}#marked` }
    : { text: `The feedback also has ${what}, which this mail cannot carry. Please ask your teacher.` };
  return [{ heading: 'More feedback', lines: [line] }];
}
