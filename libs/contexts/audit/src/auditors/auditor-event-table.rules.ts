import type { EventTable } from '@chalkpost/kernel/rules';
import type { AuditorLinkEvent, AuditorUse } from './auditor-link.rules';

const uses: Record<AuditorUse, string> = {
  history: 'read the history',
  replay: 'replayed the history',
  export: 'exported the history',
};

export const auditorLinkEvents = {
  AuditorLinkGranted: {
    upcasters: [],
    jobs: [],
    label: 'Auditor link given',
    history: ({ data, text }, say) =>
      `${text.name} was given a link to the history, until ${say.time(data.expiresAt)}`,
    activity: null,
  },
  AuditorLinkRevoked: {
    upcasters: [],
    jobs: [],
    label: 'Auditor link revoked',
    history: (_, say) => `The link for ${say.it} was revoked`,
    activity: null,
  },
  AuditorLinkUsed: {
    upcasters: [],
    jobs: [],
    label: 'Auditor link used',
    history: ({ data }, say) => `The auditor ${say.it} ${uses[data.use]}`,
    activity: null,
  },
} satisfies EventTable<AuditorLinkEvent>;
