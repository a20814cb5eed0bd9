import { Button } from '@chalkpost/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePersonExport, type Named } from './use-person-export';

export function ExportButton({ person, includeNotes }: { person: Named; includeNotes: boolean }): ReactNode {
  const { start, isPending } = usePersonExport(person, { includeNotes });
  return (
    <Button
      size="small"
      icon={Download}
      busy={isPending}
      aria-label={`Export Data of ${person.fullName}`}
      onClick={start}
    >
      Export Data
    </Button>
  );
}
