// A browser refuses a dynamic import that asks for JSON and gets the bundler's script.
import words from './de.json' with { type: 'json' };

export default words;
