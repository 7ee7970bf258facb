// Python's messages in each language, which are fetched only for the language in use.
import { language } from "../app/words.js";
import { fetchInflated } from "./archives.js";

/**
 * What a setting comes to. There is no catalogue for English, or if it cannot be had just now.
 * @param {string} setting
 */
export async function fetchLanguage(setting) {
  const { code, locale } = language.resolve(setting);
  if (code === "en") return { code };
  const [catalogue] = await Promise.all([
    fetchInflated(language.all[code].app),
    new Promise((done) => language.fetchWords(code, () => done(undefined))),
  ]);
  const number = (12345.6).toLocaleString(locale, { numberingSystem: "latn" });
  return { code, catalogue, number };
}

/** @param {number} time in milliseconds since 1970 */
export function day(time) {
  const { locale } = language.resolve(document.documentElement.lang);
  return new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });
}
