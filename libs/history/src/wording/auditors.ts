import type { AuditorLinkEvent, AuditorUse } from '@chalkpost/domain';
import type { Wordings } from './phrases';

const uses: Record<AuditorUse, string> = {
  history: 'read the history',
  replay: 'replayed the history',
  export: 'exported the history',
};

export const auditorWordings: Wordings<AuditorLinkEvent> = {
  AuditorLinkGranted: {
    label: 'Auditor link given',
    words: ({ data, text }, say) =>
      `${text.name} was given a link to the history, until ${say.time(data.expiresAt)}`,
  },
  AuditorLinkRevoked: {
    label: 'Auditor link revoked',
    words: (_, say) => `The link for ${say.it} was revoked`,
  },
  AuditorLinkUsed: {
    label: 'Auditor link used',
    words: ({ data }, say) => `The auditor ${say.it} ${uses[data.use]}`,
  },
};
