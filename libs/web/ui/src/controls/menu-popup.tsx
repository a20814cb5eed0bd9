import { Menu } from 'radix-ui/internal';
import { useMemo, useRef, type ReactNode } from 'react';
import type { Icon } from './button';
import styles from './menu.module.css';

export interface MenuItem {
  label: string;
  icon: Icon;
  danger?: boolean;
  onSelect: () => void;
}

export interface Opener {
  button: HTMLElement;
  byKeyboard: boolean;
}

interface MenuPopupProps {
  opener: Opener;
  heading?: ReactNode;
  items: MenuItem[];
  onClose: () => void;
}

const takeFocus = (item: HTMLElement | null) => item?.focus({ preventScroll: true });

/** Radix's `DropdownMenu` must render its trigger too, so this uses the menu that it is built on. */
export function MenuPopup({
  opener: { button, byKeyboard },
  heading,
  items,
  onClose,
}: MenuPopupProps): ReactNode {
  const anchor = useMemo(() => ({ current: button }), [button]);
  const chosen = useRef<MenuItem>(null);
  const hasMovedOn = useRef(false);

  function onInteractOutside(event: Event) {
    // The button's own click closes the menu, and would open it again if it were closed by then.
    if (button.contains(event.target as Node)) event.preventDefault();
    else hasMovedOn.current = true;
  }

  // Acting once the focus is back on the button lets a dialog that opens now return it there.
  function afterClosing(event: Event) {
    event.preventDefault();
    if (!hasMovedOn.current) button.focus();
    if (chosen.current) queueMicrotask(chosen.current.onSelect);
  }

  // A modal menu locks scrolling with an injected <style>, which the content security policy refuses.
  return (
    <Menu.Root open modal={false} onOpenChange={onClose}>
      <Menu.Anchor virtualRef={anchor} />
      <Menu.Content
        className={styles.menu}
        aria-labelledby={button.id}
        align="end"
        sideOffset={4}
        collisionPadding={8}
        onInteractOutside={onInteractOutside}
        onCloseAutoFocus={afterClosing}
      >
        {heading && <Menu.Label className={styles.heading}>{heading}</Menu.Label>}
        {items.map((item, place) => (
          <Menu.Item
            key={item.label}
            ref={byKeyboard && place === 0 ? takeFocus : undefined}
            className={styles.item}
            data-danger={item.danger}
            onSelect={() => (chosen.current = item)}
          >
            <item.icon size={16} />
            {item.label}
          </Menu.Item>
        ))}
      </Menu.Content>
    </Menu.Root>
  );
}
