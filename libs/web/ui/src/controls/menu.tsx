import { Ellipsis } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useRef, type ReactNode } from 'react';
import { IconButton, type Icon } from './button';
import styles from './menu.module.css';

export interface MenuItem {
  label: string;
  icon: Icon;
  danger?: boolean;
  onSelect: () => void;
}

interface MenuProps {
  trigger: ReactNode;
  heading?: ReactNode;
  items: MenuItem[];
}

export function Menu({ trigger, heading, items }: MenuProps): ReactNode {
  const chosen = useRef<MenuItem>(null);

  // Acting once the focus is back on the trigger lets a dialog that opens now return it there.
  function act() {
    if (chosen.current) queueMicrotask(chosen.current.onSelect);
    chosen.current = null;
  }

  // A modal menu locks scrolling with an injected <style>, which the content security policy refuses.
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Content
        className={styles.menu}
        align="end"
        sideOffset={4}
        collisionPadding={8}
        onCloseAutoFocus={act}
      >
        {heading && <DropdownMenu.Label className={styles.heading}>{heading}</DropdownMenu.Label>}
        {items.map((item) => (
          <DropdownMenu.Item
            key={item.label}
            className={styles.item}
            data-danger={item.danger}
            onSelect={() => (chosen.current = item)}
          >
            <item.icon size={16} />
            {item.label}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

export function OptionsMenu({ subject, items }: { subject: string; items: MenuItem[] }): ReactNode {
  return <Menu items={items} trigger={<IconButton icon={Ellipsis} label={`Options for ${subject}`} />} />;
}
