import { answer, api, useCommand, type Assignment } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { OptionsMenu, useOverlay, type MenuItem } from '@chalkpost/ui';
import { Copy, Pencil, Send, Tag, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { editAddress, sendAddress } from './homework-addresses';

/** It holds the actions for which a card, or a row, has no button. */
export function HomeworkMenu({ assignment, on }: { assignment: Assignment; on: 'card' | 'row' }): ReactNode {
  const { id, title } = assignment;
  const { notify } = useShell();
  const navigate = useNavigate();
  const tagging = useOverlay('editTags');
  const deleting = useOverlay('delete');
  const duplicate = useCommand(
    (_: undefined, headers) =>
      answer(api.POST('/assignments/{id}/duplicate', { params: { path: { id } }, headers })),
    {
      onSuccess: (copy) => {
        notify({ tone: 'success', message: `Duplicated "${title}". You are editing the copy` });
        void navigate(editAddress(copy));
      },
      onError: ({ message }) =>
        notify({ tone: 'error', message: `Failed to duplicate the homework. ${message}` }),
    },
  );

  const always: MenuItem[] = [
    { label: 'Duplicate', icon: Copy, onSelect: () => duplicate.run(undefined) },
    { label: 'Edit Tags', icon: Tag, onSelect: () => tagging.open({ editTags: id }) },
  ];
  const items: MenuItem[] =
    on === 'card'
      ? [{ label: 'Send', icon: Send, onSelect: () => void navigate(sendAddress(assignment)) }, ...always]
      : [
          { label: 'Edit', icon: Pencil, onSelect: () => void navigate(editAddress(assignment)) },
          ...always,
          { label: 'Delete', icon: Trash2, danger: true, onSelect: () => deleting.open({ delete: id }) },
        ];
  return <OptionsMenu subject={title} items={items} />;
}
