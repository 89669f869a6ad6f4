// Why an edit of a grid is refused.
import { text } from './text.ts';

export const REFUSALS = {
  palette: text(
    "This machine doesn't have that module, or not yet.",
    'Dieses Modul hat die Maschine nicht oder noch nicht.',
  ),
  taken: text('That place is taken.', 'Dieser Platz ist besetzt.'),
  nothing: text('There is nothing there.', 'Dort ist nichts.'),
  fixed: text('That part is built in.', 'Dieses Teil ist fest eingebaut.'),
  setting: text(
    "That setting doesn't exist, or is out of range.",
    'Diese Einstellung gibt es nicht, oder ihr Wert passt nicht.',
  ),
  port: text(
    "That port doesn't exist, or is still locked.",
    'Diesen Anschluss gibt es nicht, oder er ist noch gesperrt.',
  ),
  direction: text(
    'A wire joins an output (filled) to an input (hollow).',
    'Ein Kabel verbindet einen Ausgang (gefüllt) mit einem Eingang (hohl).',
  ),
  route: text(
    'The wire finds no way. Move or turn a module to make room.',
    'Das Kabel findet keinen Weg. Verschiebe oder drehe ein Modul.',
  ),
};
