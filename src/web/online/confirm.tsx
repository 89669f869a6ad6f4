import { Button, Dialog } from '../../ui/index.ts';

interface ConfirmProps {
  readonly title: string;
  /** What a yes brings about. */
  readonly text?: string;
  readonly no: string;
  readonly yes: string;
  readonly onYes: () => void;
  readonly onClose: () => void;
}

/** Asks before something that can't be undone. The safe answer has the focus. */
export function Confirm({ title, text, no, yes, onYes, onClose }: ConfirmProps) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {text && <p>{text}</p>}
      <div className="menu">
        <Button look="primary" onPress={onClose}>
          {no}
        </Button>
        <Button onPress={agree}>{yes}</Button>
      </div>
    </Dialog>
  );
}
