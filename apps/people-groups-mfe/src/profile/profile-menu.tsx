import { Button, Menu, type MenuItem } from '@chalkpost/ui';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';

export function ProfileMenu({ subject, items }: { subject: string; items: MenuItem[] }): ReactNode {
  return <Menu items={items} trigger={<Button icon={Ellipsis} aria-label={`Options for ${subject}`} />} />;
}
