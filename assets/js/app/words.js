// What assets/language.js, which ran before any module, knows of the player's language.

/** @type {typeof import("../../language.js").language} */
export const language = Reflect.get(window, "pyramidionLanguage");

/** A message, as a text node that follows the language. */
export const _ = language.text;
