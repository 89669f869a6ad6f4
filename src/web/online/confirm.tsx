import { Button, Dialog } from '../../ui/index.ts';

interface ConfirmProps {
  readonly title: string;
  readonly no: string;
  readonly yes: string;
  readonly onYes: () => void;
  readonly onClose: () => void;
}

/** Asks before something that can't be undone. The safe answer has the focus. */
export function Confirm({ title, no, yes, onYes, onClose }: ConfirmProps) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="menu">
        <Button look="primary" onPress={onClose}>
          {no}
        </Button>
        <Button onPress={agree}>{yes}</Button>
      </div>
    </Dialog>
  );
}
