import { Ellipsis } from 'lucide-react';
import { cloneElement, useId, useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { lazyDialog } from '../dialogs/opening';
import { IconButton } from './button';
import type { MenuItem, Opener } from './menu-popup';

export type { MenuItem };

// With the code that places it, the popup is 12 kB, which no first screen shows.
const loadPopup = () => import('./menu-popup');
const MenuPopup = lazyDialog(loadPopup, 'MenuPopup');

/** A failure shows when the menu is opened, which tries again. */
const prefetch = () => void loadPopup().catch(() => undefined);

interface MenuProps {
  trigger: ReactElement<ComponentProps<'button'>>;
  heading?: ReactNode;
  items: MenuItem[];
}

export function Menu({ trigger, heading, items }: MenuProps): ReactNode {
  const id = useId();
  const [opener, setOpener] = useState<Opener>();
  const close = () => setOpener(undefined);
  return (
    <>
      {cloneElement(trigger, {
        id,
        type: 'button',
        'aria-haspopup': 'menu',
        'aria-expanded': opener !== undefined,
        onPointerEnter: prefetch,
        onFocus: prefetch,
        onClick: ({ currentTarget: button, detail }) =>
          opener ? close() : setOpener({ button, byKeyboard: detail === 0 }),
        onKeyDown: (event) => {
          if (event.key !== 'ArrowDown') return;
          event.preventDefault();
          setOpener({ button: event.currentTarget, byKeyboard: true });
        },
      })}
      {opener && <MenuPopup opener={opener} heading={heading} items={items} onClose={close} />}
    </>
  );
}

export function OptionsMenu({ subject, items }: { subject: string; items: MenuItem[] }): ReactNode {
  return <Menu items={items} trigger={<IconButton icon={Ellipsis} label={`Options for ${subject}`} />} />;
}
