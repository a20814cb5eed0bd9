import { Button, Dialog, EmptyState, Loaded } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { NewYearForm } from './new-year-form';
import { fetchClasses } from './requests';

export function NewYearDialog({ onClose }: { onClose: () => void }): ReactNode {
  // A live refresh would put a newer version under the same choices, and so move everybody up twice.
  const query = useQuery({ queryKey: ['/new-year'], queryFn: fetchClasses, staleTime: 'static', gcTime: 0 });

  return (
    <Dialog
      title="Start a New Year"
      description="Choose what happens to each class. Every gradebook is kept."
      wide="split"
      forReading
      onClose={onClose}
    >
      <Loaded query={query} failure="Failed to fetch groups">
        {(year) =>
          year.classes.length > 0 ? (
            <NewYearForm opened={year} onClose={onClose} />
          ) : (
            <EmptyState icon={Users} title="No classes to carry over" description="Create a group first.">
              <Button onClick={onClose}>Go Back</Button>
            </EmptyState>
          )
        }
      </Loaded>
    </Dialog>
  );
}
