import { api } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Button, Menu } from '@chalkpost/ui';
import { useMutation } from '@tanstack/react-query';
import { Download, FileSpreadsheet, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveFile } from '../save-file';
import type { Scope } from './use-choices';

const choices = [
  { label: 'Grid, for Excel', format: 'xlsx', layout: 'grid' },
  { label: 'Grid, as CSV', format: 'csv', layout: 'grid' },
  { label: 'List with times, for Excel', format: 'xlsx', layout: 'list' },
  { label: 'List with times, as CSV', format: 'csv', layout: 'list' },
] as const;

/** It fetches the file itself, since a plain link would save a refusal as if it were the gradebook. */
export function ExportMenu({ scope, groupName }: { scope: Scope; groupName: string | null }): ReactNode {
  const { notify } = useShell();
  const { mutate, isPending } = useMutation({
    async mutationFn({ format, layout }: (typeof choices)[number]) {
      const { data } = await api.GET(`/gradebook.${format}`, {
        params: { query: { ...scope, layout } },
        parseAs: 'blob',
      });
      const name = ['Gradebook', groupName, scope.from && `from ${scope.from}`, scope.to && `to ${scope.to}`];
      if (data) saveFile(data, `${name.filter(Boolean).join(' ')}.${format}`);
    },
    onError: ({ message }) => notify({ tone: 'error', title: 'The export failed', message }),
  });
  return (
    <Menu
      trigger={
        <Button icon={Download} busy={isPending}>
          Export
        </Button>
      }
      items={choices.map((choice) => ({
        label: choice.label,
        icon: choice.format === 'xlsx' ? FileSpreadsheet : FileText,
        onSelect: () => mutate(choice),
      }))}
    />
  );
}
