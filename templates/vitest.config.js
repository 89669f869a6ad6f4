// Lets the tests load rules that import a sheet.
import { sheets } from 'playbench/vite';

export default { plugins: [sheets()] };
