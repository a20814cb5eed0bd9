import type { ApiError } from '@chalkpost/api-client';
import { QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { SourceContext } from '../history/source';
import { createQueryClient } from '../session/query-client';
import { AuditedHistory } from './audited-history';
import { auditorSource } from './auditor-source';
import { DeadLink } from './dead-link';

/** Where an auditor link leads. Whoever may be signed in to this browser plays no part here. */
export function AuditPage(): ReactNode {
  const token = /^#(audit_[\w-]+)$/.exec(useLocation().hash)?.[1];
  return token ? <Audit key={token} token={token} /> : <DeadLink />;
}

/** Each token has a cache of its own, so that nothing fetched with one is ever shown under another. */
function Audit({ token }: { token: string }) {
  const [refusal, setRefusal] = useState<ApiError>();
  const [client] = useState(createQueryClient);
  const [source] = useState(() => auditorSource(token, setRefusal));

  if (refusal) return <DeadLink code={refusal.problem.code} />;
  return (
    <QueryClientProvider client={client}>
      <SourceContext value={source}>
        <AuditedHistory />
      </SourceContext>
    </QueryClientProvider>
  );
}
