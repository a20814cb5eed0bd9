import { allPages, api } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Alert, copyFrom, Dialog, DialogForm, EmptyState, Loaded, TextArea } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { targetName } from '../status/target-name';
import type { EitherProps } from './dialog-props';

/** The links are fetched first and then copied by a click, since browsers let a page copy only right after one. */
export function LinksDialog({ instance, recipient, onClose }: EitherProps): ReactNode {
  const { notify } = useShell();
  const field = useRef<HTMLTextAreaElement>(null);
  const [refused, setRefused] = useState(false);
  const path = { id: instance.id };
  const personId = recipient?.personId;
  const links = useQuery({
    queryKey: ['links', instance.id, personId],
    queryFn: () =>
      allPages((page) =>
        api.GET('/instances/{id}/links', { params: { path, query: { ...page, personId } } }),
      ),
    gcTime: 0,
  });

  async function copy(count: number) {
    if (!field.current || !(await copyFrom(field.current))) return setRefused(true);
    notify({ tone: 'success', message: count === 1 ? 'Link copied' : `${counted(count, 'link')} copied` });
    onClose();
  }

  return (
    <Dialog
      title={recipient ? 'Copy Link' : 'Copy All Links'}
      description={`${instance.title}, for ${recipient?.fullName ?? targetName(instance)}`}
      onClose={onClose}
    >
      <Loaded query={links} failure="Failed to fetch the links">
        {(all) =>
          all.length === 0 ? (
            <EmptyState title="Nobody has a link to this homework" />
          ) : (
            <DialogForm submitLabel="Copy" onSubmit={() => copy(all.length)} onCancel={onClose}>
              <TextArea
                ref={field}
                label={recipient ? 'Link' : 'Links'}
                readOnly
                dir="ltr"
                rows={recipient ? 4 : Math.min(all.length + 1, 10)}
                wrap={recipient ? 'soft' : 'off'}
                hint="Whoever has a student's link can hand in as that student, so give it only to them."
                value={all.map(({ fullName, url }) => (recipient ? url : `${fullName}: ${url}`)).join('\n')}
              />
              {refused && (
                <Alert tone="warning">
                  This browser does not let Chalkpost copy. The text is selected, so you can copy it yourself.
                </Alert>
              )}
            </DialogForm>
          )
        }
      </Loaded>
    </Dialog>
  );
}
