import { Alert, Button, Checkbox, FailureAlert } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useAlreadyAssigned } from '../assign/already-assigned';
import { LimitWarning } from '../assign/limit-warning';
import { NoLinkWarning } from '../assign/no-link-warning';
import { sendTime } from '../assign/schedule';
import { isoWallTime } from '../dates/wall-times';
import type { Choices, Choose } from './choices';
import type { Report } from './outcome';
import type { Proposal } from './proposal';
import type { Recipients } from './requests';
import { idsIn, nameSome } from './sendings';
import type { Content } from './use-content';

interface WarningInput {
  choices: Choices;
  choose: Choose;
  content: Content;
  proposal: Proposal;
  recipients: Recipients;
  report?: Report;
}

/** So many ids fit in an address that any proxy takes. */
const MOST_CHECKED = 150;

/** All that the teacher should read before pressing the button, which waits while `checking`. */
export function useWarnings(input: WarningInput): { checking: boolean; warnings: ReactNode } {
  const { choices, choose, content, proposal, recipients, report } = input;
  const { overlap, schedule } = proposal;
  const ids = idsIn(proposal.sendings);
  const groupIds = ids.groupIds.slice(0, MOST_CHECKED);
  const personIds = ids.personIds.slice(0, MOST_CHECKED - groupIds.length);
  const isAddressed = proposal.sendings.length > 0 && recipients.count > 0;
  const already = useAlreadyAssigned(isAddressed ? content.known : {}, { audience: { groupIds, personIds } });

  const later = sendTime(schedule);
  const inGroups = recipients.people.filter(({ groupId }) => groupId).map(({ fullName }) => fullName);
  const gone =
    choices.groups.length + choices.personIds.length - recipients.groups.length - recipients.people.length;
  const accept = (
    <Checkbox
      label="Send it to them more than once"
      checked={choices.acceptedOverlap === overlap}
      onChange={({ target }) => choose({ acceptedOverlap: target.checked ? overlap : undefined })}
    />
  );

  const warnings = (
    <>
      {report?.refusals.map((error) => (
        <FailureAlert key={error.message} error={error} />
      ))}
      {report?.sent && <Alert tone="success">{report.sent}. They are no longer chosen.</Alert>}
      {recipients.error && (
        <Alert
          tone="danger"
          action={
            <Button size="small" onClick={() => void recipients.refetch()}>
              Try Again
            </Button>
          }
        >
          Failed to check the recipients: {recipients.error.message}
        </Alert>
      )}
      {overlap && (
        <Alert tone="warning" action={accept}>
          {overlap}
        </Alert>
      )}
      {already.warning}
      {gone > 0 && !recipients.isLoading && !recipients.error && (
        <Alert tone="warning">
          {gone} of those chosen {gone === 1 ? 'is' : 'are'} deleted or archived, and left out.
        </Alert>
      )}
      {inGroups.length > 0 && (
        <Alert tone="info">
          {nameSome(inGroups.slice(0, 3), inGroups.length)} {inGroups.length === 1 ? 'gets' : 'get'} it once,
          with a chosen group.
        </Alert>
      )}
      {isAddressed && <NoLinkWarning />}
      {isAddressed && proposal.kind === 'once' && !proposal.problem && !report && (
        <LimitWarning
          {...(groupIds.length > 0 ? { groupIds } : { personIds })}
          scheduledSendDate={later && isoWallTime(later)}
        />
      )}
    </>
  );
  return { checking: already.checking, warnings };
}
