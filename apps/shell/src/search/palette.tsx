import { Dialog } from 'radix-ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { focusContent } from '../frame/use-arrival';
import styles from './palette.module.css';
import { SearchField } from './search-field';

interface PaletteProps {
  takeKeys: () => KeyboardEvent[];
  onClose: () => void;
}

export function Palette({ takeKeys, onClose }: PaletteProps): ReactNode {
  const navigate = useNavigate();
  const [opener] = useState(() => document.activeElement);
  const hasLeft = useRef(false);

  useEffect(() => {
    addEventListener('popstate', onClose);
    return () => removeEventListener('popstate', onClose);
  }, [onClose]);

  function go(to: string) {
    if (hasLeft.current) return;
    hasLeft.current = true;
    onClose();
    void navigate(to);
  }

  // The new page may have put the focus into a field of its own.
  function returnFocus() {
    if (!hasLeft.current && opener instanceof HTMLElement) opener.focus();
    if (document.activeElement === document.body) focusContent();
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <div className={styles.backdrop}>
          <Dialog.Content
            className={styles.panel}
            aria-modal
            aria-describedby={undefined}
            onCloseAutoFocus={returnFocus}
          >
            <Dialog.Title className={styles.unseen}>Search</Dialog.Title>
            <SearchField takeKeys={takeKeys} onChoose={go} onClose={onClose} />
          </Dialog.Content>
        </div>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
