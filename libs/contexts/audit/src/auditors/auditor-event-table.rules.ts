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
    kind: 'act',
    history: ({ data, text }, say) =>
      `${say.who} gave ${text.name} a link to the history, until ${say.time(data.expiresAt)}`,
    activity: null,
  },
  AuditorLinkRevoked: {
    upcasters: [],
    jobs: [],
    label: 'Auditor link revoked',
    kind: 'act',
    history: (_, say) => `${say.who} revoked the link for ${say.it}`,
    activity: null,
  },
  AuditorLinkUsed: {
    upcasters: [],
    jobs: [],
    label: 'Auditor link used',
    kind: 'act',
    history: ({ data }, say) => `The auditor ${say.it} ${uses[data.use]}`,
    activity: null,
  },
} satisfies EventTable<AuditorLinkEvent>;
