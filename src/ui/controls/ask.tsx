import { createRoot } from 'react-dom/client';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

/** Asks for one of some answers, over any page. Closing the question gives `undefined`. */
export function ask(title: string, answers: readonly string[]): Promise<string | undefined> {
  const element = document.body.appendChild(document.createElement('div'));
  const root = createRoot(element);
  return new Promise((resolve) => {
    const answer = (given?: string) => {
      root.unmount();
      element.remove();
      resolve(given);
    };
    root.render(
      <Dialog title={title} onClose={() => answer()}>
        <div className="buttons">
          {answers.map((one) => (
            <Button key={one} onPress={() => answer(one)}>
              {one}
            </Button>
          ))}
        </div>
      </Dialog>,
    );
  });
}
