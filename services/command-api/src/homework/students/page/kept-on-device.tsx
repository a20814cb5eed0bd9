import type { ReactNode } from 'react';

/** For the script to show. */
export function KeptOnDevice(): ReactNode {
  return (
    <>
      <p id="restored" className="note warn" role="status" hidden>
        This device kept what you had not sent.{' '}
        <button id="forget" className="plain" type="button">
          Discard it
        </button>
      </p>
      <div id="scrap" className="note warn" role="status" hidden>
        This device kept something that you had not sent. The form below has your newer work.
        <blockquote id="scrap-text" className="written" dir="auto" />
        <div className="actions">
          {Object.entries({ add: 'Add it', use: 'Use it instead', drop: 'Throw it away' }).map(
            ([value, label]) => (
              <button key={value} className="quiet" type="button" value={value}>
                {label}
              </button>
            ),
          )}
        </div>
      </div>
    </>
  );
}
