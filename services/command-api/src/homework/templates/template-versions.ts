import { templateKinds } from '@chalkpost/accounts';
import { versionOf } from '../../http/versions';
import type { Branding, Templates } from './templates.dto';

export function templatesVersion(templates: Templates): string {
  return versionOf(
    templateKinds.map((kind) => templates[kind]).map((one) => [one.subject, one.greeting, one.signOff]),
  );
}

export function brandingVersion({ color, logoId }: Branding): string {
  return versionOf(color, logoId);
}
